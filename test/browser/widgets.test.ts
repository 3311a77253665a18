import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cardName } from '../../src/kit/engine/card-names.ts';
import { PACK, valueOf } from '../../src/kit/engine/cards.ts';
import { askOddsOf } from '../../src/systems/daggerdeck/odds/question.ts';
import { chanceOfSuccess } from '../../src/systems/duality/odds/odds.ts';
import { RULES } from '../built-in-rules.ts';
import { loggedTableOf, PARTY } from '../systems/daggerdeck/play/tables.ts';
import { awkward, button, handOf, onThePhone, tap, textIn } from './at-table.ts';
import { axeViolations } from './browser.ts';

const site = onThePhone();

const cardNamed = (name) => PACK.find((card) => cardName(card) === name);

async function widgetOn(name, options = {}) {
  const page = await site.open(`${name}.html`, options);
  return { page, widget: page.locator('dd-widget .live') };
}

test.each(['simple-rolls', 'three-roll-draw', 'five-roll-draw'])(
  'rolls in %s follow from the cards on the felt',
  async (game) => {
    const { widget } = await widgetOn(game);
    const size = RULES.games[game].hand;
    await widget.getByRole('spinbutton', { name: 'Difficulty' }).fill('15');
    await tap(widget, 'Raise Modifier');
    for (let rolls = 0; rolls < 6; rolls++) {
      const hand = await handOf(widget);
      expect(hand).toHaveLength(size && size - (rolls % size));
      await tap(widget, hand[0] ?? 'Draw two cards');

      const names = await widget
        .locator('.felt .piece:not(.spent) svg')
        .evaluateAll((cards) => cards.map((it) => it.ariaLabel));
      const [low, high] = names.map(cardNamed).sort((a, b) => valueOf(a) - valueOf(b));
      const total = valueOf(low) + valueOf(high) + 1;
      const plain = `${total >= 15 ? 'Success' : 'Failure'} with ${/[HD]$/.test(high) ? 'Hope' : 'Fear'}`;
      const outcome = valueOf(low) === valueOf(high) ? 'Critical success' : plain;
      expect(await widget.locator('.sum').innerText()).toMatch(new RegExp(`= ${total}$`));
      expect(await widget.locator('.outcome').innerText()).toContain(outcome);
      expect(await widget.getByRole('status').textContent()).toMatch(new RegExp(`^${outcome}\\.`));
    }
  },
);

test('a card shows its exact odds, and the reader can hide them for good', async () => {
  const { page, widget } = await widgetOn('three-roll-draw');
  const hand = (await handOf(widget)).map(cardNamed);
  await widget.getByRole('spinbutton', { name: 'Difficulty' }).fill('17');
  await tap(widget, /^Disadvantage/);
  await widget.locator('.chances').first().click();
  const question = { game: 'three-roll-draw', hand, disadvantage: 1 };
  const { odds } = askOddsOf(RULES, question, { do: 'roll', play: [hand[0]] });
  await textIn(widget.locator('.fractions')).toContain(
    `Success: ${chanceOfSuccess(odds, 17).toFraction()} (`,
  );

  await tap(widget, 'Hide odds');
  await page.reload();
  await button(widget, 'Show odds').waitFor();
  expect(await widget.locator('.chances').count()).toBe(0);
});

test('the odds are counted in a worker, or in the page where it may not have one', async () => {
  const { page, widget } = await widgetOn('simple-rolls');
  await textIn(widget.locator('.chances')).toMatch(/Critical\s+6%/);
  expect(page.workers()).toHaveLength(1);
  await page.addInitScript(() => delete window.Worker);
  await page.reload();
  await textIn(widget.locator('.chances')).toMatch(/Critical\s+6%/);
});

test('a twist page deals a hand for its twist, and an illegal move says why', async () => {
  const { widget } = await widgetOn('double-hope');
  const double = button(widget, 'Play a Double');
  await tap(widget, 'Tokens', 'Lower Hope');
  expect(await double.isDisabled()).toBe(true);
  await textIn(widget.locator('.ways')).toContain(
    'It takes 2 Hope for the double, and you have 1.',
  );

  await tap(widget, 'Undo', 'Play a Double');
  const free = widget.locator('.pick[aria-pressed=false]:not([aria-disabled])');
  await free.first().click();
  await textIn(widget.locator('.chances')).toMatch(/Hope or critical\s+100%.*Critical\s+100%/s);
  await free.first().click();
  await textIn(widget.locator('.outcome')).toContain('Critical success');
  await textIn(widget.locator('.tallies')).toMatch(/Hope 2 → 0/);

  await tap(widget, 'Twists');
  const risk = widget.getByRole('switch', { name: '(Risk)' });
  expect(await risk.isDisabled()).toBe(true);
  await textIn(widget.locator('.drawer')).toContain('can’t both be on');
  await widget.getByRole('switch', { name: '(Hope)' }).click();
  await risk.click();
  await widget.getByRole('switch', { name: 'Gentle' }).click();
  await textIn(widget.locator('.rewind')).toMatch(/\(Risk\) · Gentle/);
});

test('a double tap plays one card', async () => {
  const { widget } = await widgetOn('five-roll-draw');
  await widget.locator('.pick').nth(2).dblclick();
  expect(await handOf(widget)).toHaveLength(4);
});

test('every example opens from its link, and plays as the book tells it', async () => {
  let steps = 0;
  for (const name of (await readdir(site.folder)).filter((it) => it.endsWith('.html'))) {
    const html = await readFile(join(site.folder, name), 'utf8');
    if (!/<dd-example[^>]*data-script="daggerdeck"/.test(html)) continue;
    const page = await site.open(name);
    for (const example of await page.locator('dd-example[data-script=daggerdeck]').all()) {
      const id = await example.getAttribute('id');
      await page.evaluate((hash) => (location.hash = hash), `play-${id}`);
      await example.locator('.felt').waitFor();
      const told = await example.locator('.keep').allTextContents();
      // Finding a button by its role takes far longer, on a page of several tables.
      const asWritten = example.locator('.written button');
      const { moves } = JSON.parse(await example.getAttribute('data-props'));
      for (let made = 0; made < moves.length; made++) {
        await asWritten.click();
        const reasons = await example.locator('.reasons').textContent();
        expect(told.join(), id).toContain(reasons);
        steps += 1;
      }
      expect(await asWritten.count(), id).toBe(0);
    }
    expect(await awkward(page), name).toEqual([]);
    await page.close();
  }
  expect(steps).toBeGreaterThan(20);
});

test('an example can be played on differently', async () => {
  const page = await site.open('play-two.html');
  const example = page.locator('dd-example').first();
  const [move] = JSON.parse(await example.getAttribute('data-props')).moves;
  const other = move.keep === 'left' ? 'right' : 'left';
  await tap(example, 'Play this hand', 'as written', 'Undo', 'Play Two');
  await tap(example, ...move.play.map(cardName), `Keep the ${other}`);
  await textIn(example.locator('.reasons')).toContain(`The ${other} pair is the roll`);
  await textIn(example.locator('.verdict')).toContain(`Difficulty ${move.difficulty}`);
});

test('Undo in a widget takes back a half-made roll alone, and then the roll before', async () => {
  const { widget } = await widgetOn('choosing-advantage');
  await widget.locator('.pick').first().click();
  await tap(widget, 'Draw it instead', 'Let it stand');
  const [hand, felt] = [await handOf(widget), await widget.locator('.felt').innerText()];
  await tap(widget, hand[0], 'Undo');
  await textIn(widget.locator('.undone')).toBe('Undone: Your half-made roll.');
  expect(await handOf(widget)).toEqual(hand);
  await tap(widget, 'Undo');
  await textIn(widget.locator('.undone')).toMatch(/^Undone: .* = \d+\. (Success|Failure|Critical)/);
  expect(await handOf(widget)).toHaveLength(3);
  await tap(widget, 'Redo');
  await textIn(widget.locator('.felt')).toBe(felt);
});

test('starting an example over can be undone', async () => {
  const page = await site.open('choosing-advantage.html');
  const example = page.locator('dd-example').first();
  await tap(example, 'Play this hand', 'as written', 'Start over');
  expect(await handOf(example)).toHaveLength(3);
  await tap(example, 'Undo');
  await textIn(example.locator('.undone')).toBe('Undone: Starting over.');
  expect(await handOf(example)).toEqual(['4 of clubs']);
});

test('a replayed Tag Team lets the reader pick', async () => {
  const page = await site.open('play-two.html');
  const { choice, table } = loggedTableOf(PARTY);
  const rolls = ['QH', '6C'].map((card, seat) => ({
    do: 'roll',
    seat,
    play: [card],
    difficulty: 12,
  }));
  const props = { ...choice, table, moves: [{ do: 'tag-team', rolls, pick: 0 }] };
  await page.locator('dd-widget').evaluate((it, given) => {
    const replay = it.cloneNode();
    replay.dataset.props = JSON.stringify(given);
    it.replaceWith(replay);
  }, props);
  const widget = page.locator('dd-widget .live');
  await tap(widget, 'as written', /^Take Tobin/);
  await textIn(widget.locator('.reasons')).toContain('Tobin rolls 16 with Hope, and both take');
});

test('Cards on the Table seats a party with open hands, and any of them may roll', async () => {
  const { page, widget } = await widgetOn('cards-on-the-table');
  const open = () => widget.locator('.seat [aria-label*=" of "]').count();
  expect(await open()).toBe(9);
  await tap(widget, /^Odile/);
  await widget.locator('.pick').first().click();
  await textIn(widget.locator('.felt')).toContain('Odile');
  expect(await open()).toBe(8);
  await tap(widget, 'New deal');
  expect(await open()).toBe(9);
  expect([...(await awkward(page)), ...(await axeViolations(page))]).toEqual([]);
  await tap(widget, 'Twists');
  await widget.getByRole('switch', { name: 'on the Table' }).click();
  expect(await widget.locator('.seat').count()).toBe(0);
});

test('a printed link arrives with its example open and in view', async () => {
  const html = await readFile(join(site.folder, 'five-roll-draw.html'), 'utf8');
  const [, anchor] = /id="(play-[^"]+)"/.exec(html);
  const page = await site.open(`five-roll-draw.html#${anchor}`);
  const felt = page.locator('dd-example .felt');
  const inView = () => felt.evaluate((it) => it.getBoundingClientRect().bottom < innerHeight);
  await expect.poll(inView, { timeout: 30_000 }).toBe(true);
});

test('the explorer sets a hand against dice, and explains a bad one', async () => {
  const { page, widget } = await widgetOn('odds');
  const row = (name) => widget.getByRole('row', { name });
  await row('Critical').getByRole('button').first().click();
  await textIn(row('Critical')).toMatch(/6\.4%\s+3\/47\s+8\.3%/);

  const hand = widget.getByLabel('Your hand');
  await hand.fill('qs 4h 1x');
  await textIn(widget.getByRole('alert')).toContain('"1x" is not a card');
  await hand.fill('QS QS');
  await textIn(widget.getByRole('alert')).toContain('no other Queen of spades');
  await hand.fill('4H QS');
  await tap(widget, 'Queen of spades');
  await textIn(row('Success with Hope')).toMatch(/Hope\s+0%/);
  expect([...(await awkward(page)), ...(await axeViolations(page))]).toEqual([]);
});

test.each(['light', 'dark'])('a widget in play passes axe in the %s theme', async (colorScheme) => {
  const { page, widget } = await widgetOn('choosing-advantage', { colorScheme });
  await widget.locator('.pick').first().click();
  await button(widget, 'Draw it instead').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await widget.locator('.pick').first().click();
  await button(widget, 'Let it stand').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await tap(widget, 'Let it stand', 'More', 'Twists');
  expect([...(await awkward(page)), ...(await axeViolations(page))]).toEqual([]);
});

test('the button stays under the thumb from roll to roll, however long the reasons are', async () => {
  const { page, widget } = await widgetOn('simple-rolls', {
    viewport: { width: 360, height: 900 },
  });
  const draw = button(widget, 'Draw two cards');
  await draw.evaluate((it) => it.scrollIntoView({ block: 'end', behavior: 'instant' }));
  const { x, y } = await draw.boundingBox();
  for (let rolls = 1; rolls <= 6; rolls++) {
    await page.mouse.click(x + 40, y + 20);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    expect(await widget.locator('.reasons').innerText()).not.toBe('');
    expect(Math.abs((await draw.boundingBox()).y - y)).toBeLessThan(4);
  }
});
