import type { Built } from '../../../src/book/outputs.ts';
import { bookOf, count, type Files } from '../rulebook/books.ts';

export const NOTICE = 'Tolls apply. Terms at the jetty.';

export function aidCard(title: string, body: string, props = '') {
  return `<AidCard title="${title}" ${props}>\n\n${body}\n\n</AidCard>`;
}

export function gamePage(id: string, title: string, ...blocks: string[]) {
  const game = `{ id: ${id}, system: daggerdeck, hand: 3, hole: 0, kings: wild }`;
  return `---\ntitle: ${title}\nsummary: All about the ${id}.\ngame: ${game}\n---\n\n${blocks.join('\n\n')}\n`;
}

export function words(length: number) {
  const sentence = 'row the boat across and pay the toll before the tide turns'.split(' ');
  return count(length, (at) => sentence[at % sentence.length]).join(' ');
}

export const EVERYTHING = `Pull **together** and *never* ~~stop~~ \`rest\`: see [the almanac](https://example.org).

1. Turn <Cards>QS 4H</Cards>, and gain <Hope />.
   - Inner step <Ruling /> holds.

| Fare | Coin |
| :-- | --: |
| Walker | copper |

Ωμέγα Жук → ⊕ \`#let <b> & "x" $5\``;

/** Nine cards, so that the last sheet is part-filled. Seven are the ferry's, and two the barge's. */
export function harborBook(settings = ''): Files {
  return {
    'book.yaml': `title: Harbor\nsubtitle: Rules for a crossing\nversion: 2.4.1\ncard-notice: ${NOTICE}\n${settings}`,
    'index.mdx':
      '---\ntitle: Casting off\ncore: { hope: { start: 3, max: 5 }, fear: { max: 9 } }\n---\n\nAll aboard.\n',
    'ferry.mdx': gamePage(
      'ferry',
      'The ferry',
      aidCard('At the oars', EVERYTHING, 'kicker="Crew" tone="fear" sheet'),
      ...count(6, (it) =>
        aidCard(`Ferry ${it}`, `Duty number${it}.`, it < 3 ? 'tone="hope" sheet' : ''),
      ),
    ),
    'barge.mdx': gamePage(
      'barge',
      'The barge',
      ...count(2, (it) => aidCard(`Barge ${it}`, 'Pole along.', 'notice=""')),
    ),
  };
}

export function deckBook(rows: string[], props = '', files = {}) {
  return bookOf({
    'book.yaml': 'title: Harbor\n',
    'index.mdx': `# Gear\n\n<Deck id="gear" src="gear.csv" ${props} />\n`,
    'gear.csv': rows.join('\n'),
    ...files,
  });
}

export function bytesOf({ files }: Pick<Built, 'files'>, path: string) {
  const file = files.find((it) => it.path === path);
  if (!file) throw new Error(`No ${path} among ${files.map((it) => it.path).join(', ')}`);
  return file.bytes;
}
