import { describe, expect, test } from 'vitest';
import { PARTY } from '../systems/daggerdeck/play/tables.ts';
import { button, handOf, logOf, onThePhone, tap, textIn } from './at-table.ts';
import { thumbOn, TOUCH } from './thumb.ts';

const site = onThePhone();

const FOUR = { ...PARTY, seats: [...PARTY.seats, { name: 'Ash', hand: 'KH 7S 5D' }] };

const exactly = (within, name) => within.getByRole('button', { name, exact: true }).first();

/** All that a tap could change, less the odds, which arrive in their own time. */
const stateOf = (page) =>
  page.evaluate(() => {
    const widgets = [...document.querySelectorAll('.live')].map((it) => it.cloneNode(true));
    for (const it of widgets)
      it.querySelectorAll('.chances, table').forEach((odds) => odds.remove());
    const typing = document.activeElement.matches('input, select');
    return [location.href, typing, ...widgets.map((it) => it.innerHTML)].join('\n');
  });

/** Double-taps each control, whose first tap must do something, and whose second nothing. */
async function doubleTapsOn(page, within = page) {
  const thumb = await thumbOn(page);
  return async (...names) => {
    for (const name of names) {
      await exactly(within, name).waitFor();
      const before = await stateOf(page);
      const spot = await thumb.tap(exactly(within, name));
      const once = await stateOf(page);
      expect(once, String(name)).not.toBe(before);
      await thumb.again(spot);
      expect(await stateOf(page), String(name)).toBe(once);
    }
  };
}

describe('a double tap acts once', () => {
  test('at a table of four with hidden hands', async () => {
    const page = await site.seat(FOUR, TOUCH);
    const twice = await doubleTapsOn(page);
    await tap(page, /^Mira/, 'Play Two', '8 of spades');
    await twice('4 of diamonds', 'Take it back');
    await tap(page, /^Advantage/, 'Play Two', '8 of spades');
    await twice('4 of diamonds', /^Keep the right/, 'Draw it instead', 'Let it stand');
    await tap(page, /^Ash/);
    await twice('7 of spades');
    await tap(page, /^Mira/, 'Tag Team');
    await twice('Queen of hearts');
    await tap(page, /^Wren/);
    await twice('9 of hearts', /^Take Wren/);
    expect(await handOf(page)).toEqual([]);
    expect(await logOf(page).count()).toBe(3);
  });

  test('on a player’s ×, and on Delete', async () => {
    const page = await site.seat(FOUR, TOUCH);
    const twice = await doubleTapsOn(page);
    await tap(page, /^Table$/);
    await twice(/^Change players/, 'Tobin leaves', 'Change and play on');
    expect(await page.locator('.seat b').allInnerTexts()).toEqual(['Mira', 'Wren', 'Ash', 'GM']);
    await tap(page, /^Table$/);
    await twice('Leave the table', 'Delete');
    expect(await button(page, 'Play on').count()).toBe(1);
    await twice('Delete for good?', 'Shuffle and deal');
  });

  test('on “Draw two cards”, by touch or by mouse', async () => {
    const page = await site.open('simple-rolls.html', TOUCH);
    const widget = page.locator('dd-widget .live');
    const twice = await doubleTapsOn(page, widget);
    await twice('Draw two cards');
    await textIn(widget.locator('.piles')).toMatch(/Used 2/);
    await button(widget, 'Draw two cards').dblclick();
    await textIn(widget.locator('.piles')).toMatch(/Used 4/);
  });

  test('in a Hand of Four fight', async () => {
    const page = await site.open('after-the-clapper.html#play-on-the-jetty', TOUCH);
    const widget = page.locator('#on-the-jetty .live');
    const twice = await doubleTapsOn(page, widget);
    for (const card of ['2 of hearts', '10 of spades', '7 of diamonds', '7 of clubs']) {
      await tap(widget, card);
      await twice('Play');
    }
    await twice('End turn');
    await textIn(widget.locator('.cue')).toBe('Grist’s turn.');

    await tap(widget, '9 of hearts');
    await twice('Push', 'Add');
    await tap(widget, 'Out of the fight');
    await twice('Time Passes', 'Grist', 'Mudge', 'End the fight', 'Start over');
  });
});

/** Marks a button that hasn't been tried: first those that end a step, and last those that start over. */
function markNext(root, tried) {
  const nameOf = (it) =>
    it.matches('.pick, .square') ? it.classList[0] : it.textContent.replace(/\d+/g, '#');
  const repeats = (it) => it.matches('[aria-pressed], [aria-checked], [aria-expanded], .nudge');
  const usable = [...root.querySelectorAll('button:not([aria-disabled=true])')].filter(
    (it) => it.checkVisibility() && !it.matches('.chances, .nudge, .opener, [data-repeats]'),
  );
  const fresh = usable.filter((it) => !tried.includes(nameOf(it)));
  const rank = (it) => (it.matches('.rewind *') ? 2 : Number(repeats(it)));
  const [next] = fresh.sort((one, other) => rank(one) - rank(other));
  root.querySelector('[data-tried]')?.removeAttribute('data-tried');
  next?.setAttribute('data-tried', '');
  return next && { name: nameOf(next), repeats: repeats(next) };
}

test.each([
  'action-rolls.html',
  'core-rules.html',
  'damage-and-stress.html',
  'simple-rolls.html',
  'five-roll-draw.html',
  'choosing-advantage.html',
  'cards-on-the-table.html',
  'making-checks.html',
  'momentum-deck.html',
  'the-battle-map.html',
  'play.html',
  'hope-and-fear.html#play-one-distracts-one-dips',
])('no second tap gets through in a walk over the buttons of %s', async (address) => {
  const page = await site.open(address, TOUCH);
  await page.addInitScript(() => {
    let seed = 0;
    crypto.getRandomValues = (numbers) => numbers.fill(++seed);
    window.print = () => {};
    window.taps = 0;
    document.addEventListener('click', ({ isTrusted }) => (window.taps += isTrusted), true);
  });
  await page.reload();
  const [, example] = address.split('#play-');
  const widget = page.locator(example ? `#${example} .live` : 'dd-widget .live').first();
  await widget.locator('button:not(.opener)').first().waitFor();
  const thumb = await thumbOn(page);
  const tried = [];
  let ended = 0;
  for (let next; (next = await widget.evaluate(markNext, tried)); tried.push(next.name)) {
    const spot = await thumb.tap(widget.locator('[data-tried]'));
    if (!next.repeats) await thumb.again(spot);
    ended += Number(!next.repeats);
    expect(await page.evaluate('taps'), next.name).toBe(tried.length + 1);
  }
  expect(ended).toBeGreaterThan(1);
});

describe('quick taps that are meant all count', () => {
  test('on a stepper, a token and Undo', async () => {
    const page = await site.seat(FOUR, TOUCH);
    const thumb = await thumbOn(page);
    const thrice = async (name) =>
      thumb.again(await thumb.again(await thumb.tap(button(page, name))));
    await thrice('Raise Difficulty');
    expect(await page.getByRole('spinbutton', { name: 'Difficulty' }).inputValue()).toBe('15');
    await tap(page, 'Tokens');
    await thrice('Raise Tobin’s Stress');
    expect(await logOf(page).count()).toBe(3);
    await thrice(/^Undo/);
    expect(await logOf(page).count()).toBe(0);
  });

  test('on two Hand of Four cards, and again to subtract one', async () => {
    const page = await site.open('making-checks.html#play-just-enough', TOUCH);
    const [thumb, widget] = [await thumbOn(page), page.locator('#just-enough .live')];
    await thumb.tap(button(widget, 'King of diamonds'));
    await thumb.again(await thumb.tap(button(widget, '2 of spades'), 80));
    await textIn(widget.locator('.forecast')).toContain('13 − 2 = 11');
    await button(widget, '6 of clubs').dblclick();
    await textIn(widget.locator('.forecast')).toContain('13 − 2 − 6 = 5');
  });

  test('after a moment’s pause, and from a keyboard or a screen reader at once', async () => {
    const page = await site.open('simple-rolls.html', TOUCH);
    const [thumb, widget] = [await thumbOn(page), page.locator('dd-widget .live')];
    const draw = button(widget, 'Draw two cards');
    await thumb.tap(draw);
    await thumb.again(await thumb.tap(draw, 600));
    await draw.press('Enter');
    await draw.press('Enter');
    await draw.dispatchEvent('click', { detail: 1 });
    await textIn(widget.locator('.piles')).toMatch(/Used 10/);
  });
});
