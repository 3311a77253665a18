import { expect, test } from 'vitest';
import { textOf } from '../../src/kit/components/content.ts';
import { cleanBook, load, RULES } from './books.ts';

async function widgetOf(tag) {
  const book = await cleanBook({ ...RULES, 'index.mdx': `# Marsh\n\n${tag}` });
  const widget = book.pages.print[0].tree.children.find((node) => node.type === 'widget');
  const table = widget.children.find((node) => node.type === 'table');
  return {
    widget,
    rows: table?.children.map((row) => row.children.map((it) => textOf([it]).trim())),
  };
}

test('on paper, <Roll> deals a hand that can use its twist, with the odds of each move', async () => {
  const { rows } = await widgetOf('<Roll game="tide" twists="surge" />');
  expect(rows).toHaveLength(1 + 4 + 1);
  expect(rows[0]).toEqual(['Play', 'Success', 'Hope or critical', 'Critical']);
  expect(rows.find(([play]) => play.endsWith('Surge')).slice(1)).toEqual(['100%', '100%', '100%']);
});

test('on paper, <OddsExplorer> sets cards against dice', async () => {
  const { widget, rows } = await widgetOf('<OddsExplorer game="ebb" difficulty="10" />');
  expect(widget.live.props).toEqual({ explorer: { game: 'ebb', difficulty: 10 } });
  expect(rows[1]).toEqual(['Critical success', '6.4%', '8.3%']);
});

test('<PlayTable> needs a game that it can deal', async () => {
  const { problems } = await load({ 'index.mdx': '# Marsh\n\n<PlayTable />' });
  expect(problems.map((it) => it.message).join()).toContain(
    'needs a game of the daggerdeck system',
  );
});
