import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { checkExamples } from '../../src/book/check-examples.ts';
import { RULES } from '../built-in-rules.ts';
import { PARTY } from '../systems/daggerdeck/play/tables.ts';
import { awkward, button, handOf, logOf, onThePhone, tap, textIn } from './at-table.ts';
import { axeViolations } from './browser.ts';

const site = onThePhone();

async function exported(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save the example')]);
  const { played, problems } = checkExamples(
    await readFile(await file.path(), 'utf8'),
    'a.yaml',
    RULES,
  );
  expect(problems).toEqual([]);
  return played.flatMap((it) => it.steps);
}

test('three seats make 50 rolls of two taps each, across reshuffles and a reload', async () => {
  const page = await site.open('play.html');
  await tap(page, 'Game 3', /^3$/);
  for (const [at, name] of ['Mira', 'Tobin', 'Wren'].entries()) {
    await page.getByLabel(`Name of player ${at + 1}`).fill(name);
  }
  await tap(page, 'Shuffle and deal');
  for (let rolls = 0; rolls < 50; rolls++) {
    if (rolls === 25) {
      const before = await page.locator('.sitting').innerText();
      await page.reload();
      await textIn(page.locator('.sitting')).toBe(before);
    }
    await page
      .locator('.seat')
      .nth(rolls % 3)
      .click();
    await page.locator('.pick').first().click();
  }
  await tap(page, 'Earlier moves', 'Earlier moves');
  const lines = await logOf(page).allInnerTexts();
  expect(lines).toHaveLength(50);
  expect(lines[0]).toMatch(/^Tobin rolls /);
  expect(lines.filter((it) => it.includes('reshuffled')).length).toBeGreaterThan(1);

  await page.getByText('Export as a worked example').click();
  expect(await exported(page)).toHaveLength(50);
  await page.getByRole('spinbutton', { name: 'From move' }).fill('12');
  await page.getByRole('spinbutton', { name: 'To move' }).fill('40');
  expect(await exported(page)).toHaveLength(29);
});

test('a table is set up and played by keyboard alone', async () => {
  const page = await site.open('play.html');
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const press = async (name, key = 'Tab') => {
    for (let tabs = 0; !name.test(await focused()); tabs++) {
      expect(tabs, String(name)).toBeLessThan(60);
      await page.keyboard.press(key);
    }
    await page.keyboard.press('Enter');
  };
  await page.keyboard.press('Tab');
  await press(/^Game 2$/);
  await press(/^Shuffle and deal/);
  for (const seat of [1, 2, 3]) {
    // The keyboard is left on the first seat, and not thrown back to the top of the page.
    await expect.poll(focused).toMatch(/^Player 1/);
    await press(new RegExp(`^Player ${seat}`));
    await press(/^\w+ of [a-z]+$/);
    await textIn(logOf(page).first()).toContain(`Player ${seat} rolls`);
  }
  await press(/^Undo$/, 'Shift+Tab');
  await textIn(logOf(page).first()).toContain('Player 2 rolls');
  await press(/^Table$/);
  await press(/^Change players/);
  await expect.poll(focused).toBe('Change the table');
});

test("a hand is in the page only while it is up, and never in another seat's odds", async () => {
  const page = await site.seat(PARTY);
  const named = async () => [
    ...new Set((await page.content()).match(/\w+ of (spades|hearts|diamonds|clubs)/g)),
  ];
  expect(await named()).toEqual([]);
  await tap(page, /^Tobin/);
  expect(await named()).toEqual(['6 of clubs', '6 of diamonds', 'Jack of spades']);

  // Mira holds a Queen, but for all that Tobin knows it is in the deck.
  await page.locator('.chances').nth(2).click();
  await textIn(page.locator('.fractions')).toContain('Critical: 1/15 ');
  await tap(page, 'Jack of spades');
  expect(await named()).toEqual(['Jack of spades', '3 of clubs']);
  await tap(page, 'Undo');
  expect(await handOf(page)).toEqual([]);
});

test("with hands on the table, all are shown but the GM's", async () => {
  const page = await site.seat({ ...PARTY, twists: 'cards-on-the-table choosing-advantage' });
  expect(await page.locator('.seats [aria-label*=" of "]').count()).toBe(9);
  expect(await page.content()).not.toContain('Ace of spades');
});

test('a scene uses every kind of move, and each price is paid by the right seat', async () => {
  const page = await site.seat(PARTY);
  const last = () => textIn(logOf(page).first());
  await tap(page, /^Mira/, /^Advantage/, 'More', 'Raise Experience', 'Raise Experience');
  await page.getByRole('switch', { name: 'Wren helps' }).click();
  await tap(page, 'Less', 'Play Two', '8 of spades', '4 of diamonds');
  await button(page, 'Keep the right').waitFor();
  expect(await page.content()).not.toContain('5 of spades');
  await tap(page, 'Keep the right', 'Draw it instead');
  await button(page, 'Let it stand').waitFor();
  expect(await page.content()).not.toMatch(/Ace of spades|7 of diamonds/);
  await tap(page, 'Show the GM’s hand', 'Ace of spades');
  await last().toMatch(/4 \+ 10 \+ 1 \+ 2 = 17 .*Mira’s Hope 5 → 4, Wren’s Hope 2 → 1, Fear 3 → 2/);

  await tap(page, /^Mira/, 'Tag Team', 'Queen of hearts', /^Wren/, '9 of hearts', /^Take Wren/);
  await last().toMatch(/Mira and Wren Tag Team .*Critical success/);
  await tap(page, /^Tobin/, 'Play a Double', '6 of clubs', '6 of diamonds');
  await last().toMatch(/Tobin rolls a double/);
  await tap(page, /^GM/, 'Draw d20');
  await last().toMatch(/^The GM draws \d+ on d20/);
  await tap(page, 'Dice');
  await tap(page.locator('.drawer'), 'Mira', 'Risk It All');
  await last().toMatch(/^Mira risks it all/);
  await tap(page, 'Tokens', 'Raise Tobin’s Stress');
  await last().toMatch(/^Tobin’s Stress 0 → 1/);
  await tap(page, /^Table$/, 'New game night');
  await page.getByText('Export as a worked example').click();
  expect(await exported(page)).toHaveLength(7);
});

test('a reload keeps a Tag Team and a choice in mid-roll where they stood', async () => {
  const page = await site.seat(PARTY);
  await tap(page, 'Raise Difficulty', /^Mira/, 'Tag Team', 'Queen of hearts');
  await page.reload();
  await textIn(page.locator('.near')).toContain('Mira has started a Tag Team');
  expect(await handOf(page)).toEqual([]);
  await tap(page, /^Wren/, '9 of hearts');
  await page.reload();
  await tap(page, /^Take Wren/);
  await textIn(logOf(page).first()).toMatch(/^Mira and Wren Tag Team .* Difficulty 13/);
  await page.reload();
  await textIn(page.locator('.near')).toContain('Tap your name');
});

test('Undo takes back only a half-made move, says so, and Redo brings it back', async () => {
  const page = await site.seat(PARTY);
  const said = () => textIn(page.locator('.undone'));
  await tap(page, /^Tobin/, 'Jack of spades', /^Mira/, 'Play Two', '8 of spades', 'Undo');
  await said().toBe('Undone: Mira’s half-made roll.');
  expect(await page.locator('.pick[aria-pressed=true]').count()).toBe(0);
  await tap(page, 'Redo', '4 of diamonds', 'Undo', 'Tag Team', 'Queen of hearts', 'Undo');
  await said().toBe('Undone: Mira’s half of the Tag Team.');
  expect(await logOf(page).count()).toBe(1);

  const before = await page.locator('.felt').innerText();
  await tap(page, 'Undo');
  await said().toMatch(/^Undone: Tobin rolls Jack of spades/);
  await tap(page, 'Redo', 'Redo');
  await textIn(page.locator('.near')).toContain('Mira has started a Tag Team');
  expect(await page.locator('.felt').innerText()).toBe(before);
  await tap(page, 'Undo', /^Wren/, '9 of hearts');
  await said().toBe('');
  expect(await button(page, 'Redo').isDisabled()).toBe(true);
});

test('a Tag Team waits while the GM draws, and both halves meet one Difficulty', async () => {
  const page = await site.seat(PARTY);
  await tap(page, /^Mira/, 'Tag Team', 'Queen of hearts', /^GM/, 'Draw d20');
  await page.reload();
  await tap(page, /^Wren/, 'Raise Difficulty', 'Raise Difficulty');
  await textIn(page.locator('.near .notice')).toContain('Both are against Difficulty 14');
  await tap(page, '9 of hearts');
  await textIn(page.locator('.felt')).toContain('Difficulty 14');
  await tap(page, /^Take Mira/);
  await textIn(logOf(page).first()).toMatch(/^Mira and Wren Tag Team .* Difficulty 14/);
});

test('the sideways card is chosen after the pair, and each question shows the roll', async () => {
  const page = await site.seat(PARTY);
  await tap(page, 'Raise Difficulty', /^Mira/, /^Advantage/, '8 of spades');
  await textIn(page.locator('.felt')).toMatch(/Mira.*8 \+ 3 = 11 against Difficulty 13/s);
  expect(await handOf(page)).toEqual(['Queen of hearts, +6', '4 of diamonds, +4']);
  // Of the 44 cards that could count, the 8 that add only 1 fall short.
  await page.locator('.draw .chances').click();
  await textIn(page.locator('.fractions')).toContain('Success: 9/11 ');
  expect([...(await awkward(page)), ...(await axeViolations(page))]).toEqual([]);

  await page.reload();
  await button(page, 'Draw it instead').waitFor();
  expect(await page.content()).not.toMatch(/Queen of hearts|10 of hearts/);
  await tap(page, 'Show Mira’s hand', '4 of diamonds');
  await textIn(page.locator('.prompt')).toBe('GM: play over Mira’s sideways card, for 1 Fear?');
  await textIn(page.locator('.felt')).toMatch(/Mira.*8 \+ 3 \+ 4 = 15 against Difficulty 13/s);
  await tap(page, 'Let it stand');
  await textIn(logOf(page).first()).toMatch(/= 15 .*Mira’s Hope 5 → 4/);
});

test('an open table takes up the rules of a link, and keeps its players', async () => {
  const page = await site.seat(PARTY);
  await tap(page, /^Table$/);
  await page.getByRole('link', { name: 'Our table’s rules' }).click();
  await button(page, 'Back to the table').waitFor();
  expect(await button(page, 'Play by these rules').count()).toBe(0);
  await page.evaluate(() => (location.hash = 'rules=five-roll-draw&twists=play-two'));
  await tap(page, 'Play by these rules');
  await page.getByLabel('Name of player 3').fill('gm');
  await textIn(page.locator('.draw')).toContain('a player can’t be called gm');
  await page.getByLabel('Name of player 3').fill('Wren');
  await tap(page, 'Change and play on');
  await textIn(logOf(page).first()).toMatch(/^We now play Game 3, with Play Two\./);
});

test('the dice are offered to whoever rolled last, as they drew them before', async () => {
  const page = await site.seat(PARTY);
  await tap(page, /^Tobin/, '6 of clubs', 'Dice', 'd10', 'Raise Bonus', 'Draw d10+1');
  await tap(page, /^Wren/, '9 of hearts', 'Draw d8');
  await textIn(logOf(page).first()).toMatch(/^Wren draws/);
  await tap(page, /^Tobin/, '6 of diamonds', 'Draw d10+1');
  await textIn(logOf(page).first()).toMatch(/^Tobin draws/);
});

test('players come and go and a twist is dropped, at the same table', async () => {
  const page = await site.seat(PARTY);
  await tap(page, /^Mira/, 'Queen of hearts', /^Table$/, 'Change players', 'Tobin leaves', /^3$/);
  await page.getByLabel('Name of player 3').fill('Ash');
  await page.getByRole('switch', { name: 'Play Two' }).click();
  expect([...(await awkward(page)), ...(await axeViolations(page))]).toEqual([]);
  await tap(page, 'Change and play on', /^Mira/);
  await textIn(logOf(page).first()).toMatch(/^Tobin leaves\. Ash joins\. We now play Game 2, with/);
  expect(await handOf(page)).toEqual(['8 of spades', '4 of diamonds']);
  expect(await button(page, 'Play Two').count()).toBe(0);

  await tap(page, /^Ash/, '10 of hearts');
  await page.reload();
  await page.getByText('Export as a worked example').click();
  expect(await exported(page)).toHaveLength(2);
  await tap(page, 'Undo', 'Undo', /^Tobin/, 'Play Two');
  expect(await handOf(page)).toEqual(['6 of clubs', '6 of diamonds', 'Jack of spades']);
});

test('a player alone rolls with one tap, and copies the line for a chat', async () => {
  const setup = { game: PARTY.game, seats: [PARTY.seats[0]], deck: PARTY.deck };
  const page = await site.seat(setup, { permissions: ['clipboard-read', 'clipboard-write'] });
  await tap(page, 'Queen of hearts', 'Copy the last move');
  await button(page, 'Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Mira rolls Queen of hearts and 3 of clubs: 12 \+ 3 = 15 against Difficulty 12\. Success with Hope\./,
  );
  expect(await handOf(page)).toEqual(['8 of spades', '4 of diamonds']);
});

test("a player alone isn't shown the GM's hand", async () => {
  const page = await site.seat({ ...PARTY, seats: [PARTY.seats[0]] });
  await tap(page, /^Advantage/, 'Queen of hearts', 'Draw it instead');
  await button(page, 'Let it stand').waitFor();
  expect(await page.content()).not.toContain('Ace of spades');
});

test.each(['light', 'dark'])(
  'a full table with odd names fits a phone in the %s theme',
  async (colorScheme) => {
    const page = await site.open('play.html', { colorScheme });
    const names = ['<img src=x onerror=a()>', 'W'.repeat(24), '"; --x: {}', '{a} <b>'];
    const check = async () =>
      expect([...(await awkward(page)), ...(await axeViolations(page))]).toEqual([]);
    await tap(page, 'Game 3', /^6$/);
    for (const name of ['Play Two', '(Risk)', 'on the Table', 'Choosing']) {
      await page.getByRole('switch', { name }).click();
    }
    for (const [at, name] of names.entries())
      await page.getByLabel(`Name of player ${at + 1}`).fill(name);
    await check();
    await tap(page, 'Shuffle and deal');
    for (const at of [0, 1]) {
      await page.locator('.seat').nth(at).click();
      await page.locator('.pick').first().click();
    }
    await textIn(logOf(page).last()).toContain(`${names[0]} rolls`);
    expect(await page.locator('.live img').count()).toBe(0);
    await page.locator('.seat').nth(1).click();
    await tap(page, 'More');
    for (const drawer of ['Tokens', 'Dice', 'Discards', /^Table$/]) {
      await tap(page, drawer);
      await check();
    }
  },
);

test("a link opens only that table's rules and cards, ready to print or to play", async () => {
  const page = await site.open(
    'play.html#rules=five-roll-draw&twists=double-risk&options=gentle-risk',
  );
  await textIn(page.locator('.in-short')).toMatch(/Game 3, with Play a Double \(Risk\) and Gentle/);
  const titles = [RULES.games['five-roll-draw'].title, RULES.twists['double-risk'].title];
  expect(await page.locator('main h2:visible').allInnerTexts()).toEqual(titles);
  const cards = (await page.locator('.aid-card-head').allTextContents()).join();
  expect(cards).toMatch(/Game 3Play a Double \(Risk\)/);
  expect(cards).not.toMatch(/Game 2|Play Two|\(Hope\)/);
  const steps = await page.locator('.our-page').last().locator('ol').first().innerText();
  expect(steps.match(/Game \d/g)).toEqual(['Game 3', 'Game 3']);
  expect([...(await awkward(page)), ...(await axeViolations(page))]).toEqual([]);

  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('main').innerText()).not.toMatch(
    /JavaScript|Copy the link|How the table/,
  );
  await page.emulateMedia({ media: 'screen' });
  await tap(page, 'Play by these rules');
  expect(await page.getByRole('switch', { name: 'Gentle' }).isChecked()).toBe(true);

  await page.evaluate(() => (location.hash = 'rules=five-roll-draw&twists=<b>gone'));
  await textIn(page.getByRole('alert')).toContain('There is no twist "<b>gone".');
});
