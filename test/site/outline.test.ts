import { expect, test } from 'vitest';
import type { Widget } from '../../src/kit/components/nodes.ts';
import { pageFrame, siteFrame } from '../../src/site/outline.ts';
import { bookOf, link, page, paragraph } from './sample-book.ts';

const front = page('index', 'Front', []);

test('a page given over to a widget is roomy, and is linked in the header', () => {
  const widget: Widget = {
    type: 'widget',
    id: 'w',
    title: 'Table',
    live: { script: 'table', props: { wide: true } },
    children: [],
  };
  const play = page('play', 'Play', [widget, widget]);
  const book = bookOf([front, play]);
  expect(siteFrame(book).played?.href).toBe('play.html');
  expect(pageFrame(play, book)).toMatchObject({
    wide: true,
    scripts: ['assets/live-table.js'],
    styles: ['assets/live-table.css'],
  });
  expect(pageFrame(front, book)).toMatchObject({ wide: false, scripts: [] });
});

test('a page names the outermost part that it is in, or opens', () => {
  const pages = [
    front,
    page('sea', 'At Sea', []),
    page('ships', 'Ships', [], { parent: 'sea' }),
    page('sails', 'Sails', [], { parent: 'ships' }),
    page('credits', 'Credits', []),
  ];
  const parts = pages.map((it) => pageFrame(it, bookOf(pages)).part?.title);
  expect(parts).toEqual([undefined, 'At Sea', 'At Sea', 'At Sea', undefined]);
});

test('a large book lists only the open part', () => {
  const pages = Array.from({ length: 400 }, (_, at) =>
    page(`p${at}`, `Page ${at}`, [], { parent: at % 20 ? `p${at - (at % 20)}` : undefined }),
  );
  const listed = (count: number) =>
    pageFrame(pages[25]!, bookOf([front, ...pages.slice(0, count)]))
      .contents.filter((it) => it.isPart)
      .map((it) => it.children.length);
  expect(listed(400)).toEqual([0, 19, ...Array(18).fill(0)]);
  expect(listed(30)).toEqual([19, 9]);
});

test('a very long list shows the nearest pages, and leads to them all', () => {
  const pages = Array.from({ length: 400 }, (_, at) => page(`p${at}`, `Page ${at}`, []));
  const book = bookOf([front, ...pages]);
  const { contents } = pageFrame(pages[200]!, book);
  expect(contents.map((it) => it.title)).toEqual([
    'Front page',
    ...pages.slice(160, 240).map((it) => it.title),
    'All 401 pages…',
  ]);
  expect(contents.at(-1)!.href).toBe('index.html');
  expect(pageFrame(front, book).inside).toHaveLength(401);
});

test('a part lists its pages, unless its own words lead to them', () => {
  const under = ['a', 'b'].map((id) => page(id, id, [], { parent: 'part' }));
  const inside = (part: ReturnType<typeof page>) =>
    pageFrame(part, bookOf([front, part, ...under])).inside.map((it) => it.id);
  expect(inside(page('part', 'Part', []))).toEqual(['a', 'b']);
  expect(
    inside(page('part', 'Part', [paragraph(link({ page: 'a' }, 'A'), link({ page: 'b' }, 'B'))])),
  ).toEqual([]);
});
