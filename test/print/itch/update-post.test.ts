import { expect, test } from 'vitest';
import { copyText } from '../../../src/print/itch/copy.tsx';
import { releaseOf, releaseSchema } from '../../../src/print/itch/release.ts';
import { updatePost } from '../../../src/print/itch/update-post.ts';
import { aidCard, gamePage } from '../cards/books.ts';
import { bookOf, type Files } from '../rulebook/books.ts';

function twistPage(terms: string) {
  const card = aidCard('Pairs', 'Pay <Value of="pairs.ferry.cost.hope" /> Hope.', 'kicker="Twist"');
  return `---\ntitle: Pairs\ntwist: { id: pairs, stars: 2, move: play-double, games: { ferry: ${terms} } }\n---\n\n${card}\n`;
}

const FIRST: Files = {
  'book.yaml': 'title: Harbor\nversion: "1.0"',
  'ferry.mdx': gamePage(
    'ferry',
    'The ferry',
    aidCard('Oars', 'Pull together now.', 'sheet'),
    aidCard('Bell', 'Ring it.'),
  ),
  'pairs.mdx': twistPage('{ cost: { hope: 2 } }'),
};

async function postAfter(changes: Files) {
  const stored = JSON.stringify(releaseOf(await bookOf(FIRST)));
  const next = await bookOf({ ...FIRST, 'book.yaml': 'title: Harbor\nversion: "1.1"', ...changes });
  return copyText(updatePost('Harbor', releaseSchema.parse(JSON.parse(stored)), releaseOf(next)));
}

test('a release holds exact odds', async () => {
  const { odds } = releaseOf(await bookOf(FIRST));
  // With the Kings gone, 3 of the other 47 cards match the first.
  expect(odds.find((it) => it.id === 'ferry/critical')?.chance).toBe('3/47');
});

test('a record of a later format is refused', async () => {
  expect(releaseSchema.safeParse({ ...releaseOf(await bookOf(FIRST)), format: 2 }).success).toBe(
    false,
  );
});

test('moving or rewrapping a card is no change', async () => {
  const moved = gamePage(
    'ferry',
    'The ferry',
    'New prose.',
    aidCard('Bell', 'Ring it.'),
    aidCard('Oars', 'Pull\ntogether now.', 'sheet'),
  );
  const post = await postAfter({ 'ferry.mdx': moved });
  expect(post).toContain(
    'Harbor 1.1 is ready to download. Here is what has changed since version 1.0.',
  );
  expect(post).not.toContain('\n- ');
});

test('a changed rule is told with its odds and the card that prints it', async () => {
  const post = await postAfter({
    'pairs.mdx': twistPage(
      '{ cost: { hope: 1 }, risk: { from: deck, cards: 1, lost: any-higher } }',
    ),
  });
  expect(post).toContain('- Pairs, in The ferry: the cost in Hope is now 1 (was 2).');
  expect(post).toContain('- Pairs, in The ferry: the number of risk cards is now 1 (was none).');
  // Of the 46 other cards that count, 20 are above a seven.
  expect(post).toContain('a critical from two sevens: 100% before, 56.5% now.');
  expect(post).toMatch(/CARDS TO REPRINT\n\n- Pairs \(Twist\): changed\.\n$/);
});

test('tells of games, cards and sheets that came, went or changed', async () => {
  const post = await postAfter({
    'ferry.mdx': gamePage('ferry', 'The ferry', aidCard('Oars', 'Pull hard.', 'sheet')),
    'barge.mdx': gamePage('barge', 'The barge', aidCard('Pole', 'Push.')),
    'pairs.mdx': '# Pairs\n\nGone.',
  });
  const lines = [
    'New game: The barge.',
    'Removed twist: Pairs.',
    'Oars: changed.',
    'Pole: new.',
    'Bell: withdrawn',
    'The table sheet for The ferry.',
  ];
  for (const line of lines) expect(post).toContain(`- ${line}`);
});

test('a new Hope limit means a new sheet, though no card changed', async () => {
  const post = await postAfter({
    'index.mdx': '---\ntitle: Harbor\ncore: { hope: { max: 7 } }\n---\n\nHello.',
  });
  expect(post).toContain('- Core rules: the limit on Hope is now 7 (was 6).');
  expect(post).toMatch(/CARDS TO REPRINT\n\n- The table sheet for The ferry\.\n$/);
});

test('a changed named roll is told with its odds', async () => {
  const releaseWith = async (rolls) =>
    releaseOf(await bookOf({ 'a.md': `---\nrolls: ${rolls}\n---\n\nRoll.` }));
  const move = (band) =>
    `move: { inputs: { stat: -1..2 }, dice: 2d6 + stat, outcomes: { Hit: ${band}, Miss: otherwise } }`;
  const before = releaseSchema.parse(await releaseWith(`{ ${move('7+')}, luck: d6 }`));
  const post = copyText(
    updatePost('Harbor', before, await releaseWith(`{ ${move('8+')}, harm: d4 }`)),
  );
  expect(post).toContain('Move: “outcome Hit” is now 8+ (was 7+).');
  expect(post).toContain('Move with Stat 0, Hit: 58.3% before, 41.7% now.');
  expect(post).toMatch(/New roll: Harm\.[^]*Removed roll: Luck\./);
});
