import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { handOf, oneWidgetEach } from './at-table.ts';

let page: Page;
let widget: Locator;
const open = oneWidgetEach((...opened) => ([page, widget] = opened));

async function press(...names: (string | RegExp)[]) {
  for (const name of names) await widget.getByRole('button', { name, exact: true }).first().click();
}

const shows = (selector: string, words: string | RegExp) =>
  expect
    .poll(() => widget.locator(selector).first().textContent(), { timeout: 30_000 })
    .toMatch(words);

describe('Hand of Four', () => {
  test('a chase has a boon, a push with its exact chance, and a Joker', async () => {
    await open('after-the-clapper', 'through-the-fish-market');
    await press('Queen of clubs', 'Play');
    await shows('.outcome', 'Success with a boon');
    await shows('.track', 'Successes 2');

    // Of the 49 cards in her deck, the four Aces, four 2s and three 3s fall short.
    await press('6 of diamonds');
    await widget.locator('.chances').click();
    await shows('.fractions', 'Success: 38/49');
    await press('Push');
    await shows('.reasons', 'the 5 of spades');
    await press('Add');
    await shows('.sum', '6 + 5 = 11');

    await press('Brannock (4)', '8 of spades', '4 of diamonds', /^4 of diamonds/);
    await shows('.forecast', '8 − 4 = 4');
    await press('Push');
    await shows('.outcome', 'Failure with a mishap');
    await shows('.piles', 'Used 0');
    expect((await handOf(widget)).join()).toBe('9 of spades,5 of hearts,2 of diamonds,3 of clubs');
    await press('Undo');
    await shows('.sum', '6 + 5 = 11');
  });

  test('the reader runs both sides of a fight', async () => {
    await open('after-the-clapper', 'on-the-jetty');
    await press('2 of hearts', 'Play', '10 of spades', 'Play', '7 of diamonds', 'Play');
    await shows('.outcome', 'Grist and Mudge act on 7');
    await shows('.cue', 'Tamsin’s turn');
    await press('7 of clubs', 'Play');
    await shows('.outcome', 'Critical hit for 14');
    await press('Out of the fight', 'Grist', 'End turn');
    await shows('.cue', 'Mudge’s turn');

    await press('9 of hearts', 'Play', /^Tamsin initiative/, 'Jack of spades', 'Play');
    await shows('.tallies', 'Tamsin’s initiative 2 → 11');
    await press('End turn', 'Move', 'Make the move');
    await shows('.outcome', 'Brannock moves to the jetty');
    await press('Queen of hearts', 'Play', 'End turn', 'Time Passes');
    await shows('.rewind', 'Round 2');
    await shows('.reasons', 'The GM draws 5 cards');
    await press('Mudge');
    await shows('.cue', 'The players have won');
    await press('End the fight');
    await shows('.outcome', 'The fight is over');
  });

  test('in a fight, the felt and the button that plays a card share a phone’s screen', async () => {
    await open('after-the-clapper', 'on-the-jetty', { viewport: { width: 360, height: 740 } });
    await press(
      '2 of hearts',
      'Play',
      '10 of spades',
      'Play',
      '7 of diamonds',
      'Play',
      '7 of clubs',
    );
    const bar = await page.locator('.bar').boundingBox();
    const felt = await widget.locator('.felt').boundingBox();
    const play = await widget.getByRole('button', { name: 'Play', exact: true }).boundingBox();
    expect(play.y + play.height - felt.y).toBeLessThan(740 - bar.height - 16);
  });

  test('the widget deals a chase, and then a fight with the chosen cast', async () => {
    await open('making-checks');
    await widget.locator('.pick').first().click();
    await press('Play');
    await shows('.outcome', /Success|Failure|Exact/);
    await press(
      'A fight',
      'Cast',
      'Raise Characters',
      'Raise Dragon (peril 6)',
      'Start over with these',
    );
    await shows('.reasons', 'The GM draws 10 cards');
    expect(await widget.locator('.creature').count()).toBe(7);
  });
});

describe('the Momentum Deck', () => {
  test('only the first attack of a turn gains', async () => {
    await open('momentum-deck', 'a-change-of-plan');
    await press('Draw for Tamsin', 'Finesse +4');
    await shows('.outcome', '+4 to hit, +4 damage');
    await press('Finesse');
    await shows('.outcome', 'No bonus');
  });

  test('a fight’s draws skip lesser foes when told to, and end with a shuffle', async () => {
    await open('momentum-deck');
    await press('Who draws', 'Bosses only', 'Draw for Fighter', 'Goblin’s turn');
    await shows('.outcome', 'No card');
    await press('Draw for Thief', 'Draw for Ogre (boss)', 'Next card');
    await shows('.piles', 'Deck 49');
    await press('End combat');
    await shows('.piles', 'Deck 52');
    await shows('.next-card', 'Strength23.1%+0.48');
  });

  test('the map is dealt at a chosen size, moves a token and prints alone', async () => {
    await open('the-battle-map');
    await press('Lower Columns', 'Lower Rows', 'Deal a new map', 'Ogre');
    const squares = widget.locator('.square');
    expect(await squares.count()).toBe(12);
    const card = await squares.nth(5).getByRole('img').getAttribute('aria-label');
    const [favor] = (await squares.nth(5).locator('.favor').textContent())!.split(' ');
    await press(/^B2 /);
    await shows(
      '[role=status]',
      `Ogre stands on the ${card}: ${favor === 'Threat' ? 'Critical threat' : favor}`,
    );

    await widget.getByRole('spinbutton', { name: 'Rows' }).fill('13');
    await press('Raise Columns');
    await shows('.refused', 'That map takes 65 cards, and the deck has 52.');

    await page.evaluate('window.print = () => {}');
    await press('Print this map');
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('main').isVisible()).toBe(false);
    expect(
      await page.locator('.map-sheet').getByRole('img').first().getAttribute('aria-label'),
    ).toContain(card);
    await page.emulateMedia({ media: 'screen' });
    await page.evaluate('dispatchEvent(new Event("afterprint"))');
    expect(await page.locator('.map-sheet').count()).toBe(0);
  });
});
