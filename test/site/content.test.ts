import type { RootContent } from 'mdast';
import { expect, test } from 'vitest';
import { contentHtml } from '../../src/site/content/html.ts';
import { shortened } from '../../src/site/content/words.ts';
import { elementsOf, select } from './built.ts';
import {
  aidCard,
  AWKWARD,
  chance,
  heading,
  link,
  paragraph,
  sampleBook,
  table,
} from './sample-book.ts';

const book = sampleBook();
const show = (...nodes: RootContent[]) => elementsOf(contentHtml(nodes, book));

test('a widget carries its data and its still picture', () => {
  const live = { script: 'roll', props: { name: AWKWARD } };
  const [widget] = select(
    show({ type: 'widget', id: 'try', title: 'Try it', live, children: [paragraph('Still')] }),
    'dd-widget',
  );
  expect(widget!.attributes).toMatchObject({
    id: 'try',
    'data-script': 'roll',
    'aria-label': 'Try it',
  });
  expect(JSON.parse(widget!.attributes['data-props']!)).toEqual(live.props);
  expect(select(widget!.inside, '.still')[0]!.text).toBe('Still');
});

test('a live example can be reached by its id and by its play link', () => {
  const shown = show({
    type: 'example',
    id: 'gale',
    live: { script: 'roll', props: {} },
    children: [],
  });
  expect(shown.flatMap((it) => it.attributes.id ?? [])).toEqual(['gale', 'play-gale']);
});

test('each chance opens its own fraction, and one in a link stays plain', () => {
  const shown = show(
    paragraph(chance, { ...chance, detail: '1/2' }, link({ page: 'tides' }, chance)),
  );
  const opened = select(shown, 'button').map(
    ({ attributes }) => shown.find((it) => it.attributes.id === attributes.popovertarget)!.text,
  );
  expect(opened).toEqual(['3/47', '1/2']);
  expect(select(shown, 'a')[0]!.text).toBe('6.4%');
});

test('a table keeps its alignment, and has no header cell without words', () => {
  const shown = show(
    table(
      [
        ['', 'Odds'],
        ['Ebb', '1'],
      ],
      { align: [null, 'right'] },
    ),
  );
  expect(select(shown, 'th').map((it) => it.text)).toEqual(['Odds']);
  expect(select(shown, '.right').map((it) => it.text)).toEqual(['Odds', '1']);
  expect(select(show(table([['a', 'b']], { data: { headless: true } })), 'thead')).toEqual([]);
});

test('a numbered list keeps its first number', () => {
  const item = { type: 'listItem', children: [paragraph('Seven')] } satisfies RootContent;
  expect(
    select(show({ type: 'list', ordered: true, start: 7, children: [item] }), 'ol')[0]!.attributes
      .start,
  ).toBe('7');
});

test('neighboring aid cards lie together', () => {
  const shown = show(
    aidCard('a', 'hope'),
    aidCard('b', 'fear'),
    paragraph('Then'),
    aidCard('c', 'plain'),
  );
  expect(select(shown, '.aid-cards').map((it) => select(it.inside, '.aid-card').length)).toEqual([
    2, 1,
  ]);
});

test('an inline card has a spoken name', () => {
  const [card] = select(show(paragraph({ type: 'inlineCard', card: 'QS' })), '.inline-card');
  expect(card!.attributes['aria-label']).toBe('Queen of spades');
});

test('content shown on another page gets ids and heading levels of its own', () => {
  const shown = elementsOf(
    contentHtml([heading('steps', 'Steps'), paragraph(chance)], book, {
      idPrefix: 'x-',
      headingShift: 1,
    }),
  );
  expect(select(shown, 'h3')[0]!.attributes.id).toBe('x-steps');
  expect(select(shown, 'button')[0]!.attributes.popovertarget).toMatch(/^x-/);
});

test('a long description is cut between words', () => {
  expect(shortened('Cast off, and mind the barnacles', 13)).toBe('Cast off…');
  expect(shortened('Cast off', 14)).toBe('Cast off');
});
