import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { imageStyle } from '../../src/kit/components/image-style.ts';
import { page } from './books.ts';

const MAP = { 'a.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"/>' };

async function read(markdown: string) {
  const { book, found, site } = await page(markdown, MAP);
  const styles: (string | undefined)[] = [];
  visit(book!.pages.site[0]!.tree, 'image', (node) => void styles.push(imageStyle(node)));
  return { style: styles[0]?.replace(/;margin.*/, ''), found, site };
}

test.each([
  ['![A](a.svg){width=40%}', 'width:40%'],
  ['![A](a.svg){ width="40 %" height=3cm }', 'width:40%'],
  ['![A](a.svg) {Width=“2in”, place=Right}', 'width:192px;float:right'],
  ['![A](a.svg){width=2,54cm .left}', 'width:96px;float:left'],
  ['![A][map]{float=left}\n\n[map]: a.svg', 'max-width:45%;float:left'],
  ['![A](a.svg){place=span}', 'width:100%'],
  ['![A](a.svg){width=250%}', 'width:100%'],
  ['<img src="a.svg" alt="A" width=120 align="center">', 'width:120px'],
  ['<img src="a.svg" alt="A" width="9" style="float: right; width: 30%">', 'width:30%;float:right'],
  ['<img src="a.svg" alt="A" style="max-width: 100%">', undefined],
])('%s', async (markdown, style) => {
  expect(await read(markdown)).toEqual({ style, found: [], site: 'p([image<A>])' });
});

test('the text after the braces is kept, and so are braces that say something else', async () => {
  expect((await read('![A](a.svg){width=40%} Go {on}.')).site).toBe('p([image<A>] Go {on}.)');
  expect((await read('![A](a.svg){x = 3}')).site).toBe('p([image<A>]{x = 3})');
});

test.each([
  '![A](a.svg){width=wide}',
  '![A](a.svg){place=lfet}',
  '![A](a.svg){place=none widht=3cm}',
  '<img src="a.svg" alt="A" width="1;color:red">',
  '<img src="a.svg" alt="A" height="30">',
])('%s is only a hint', async (markdown) => {
  expect(await read(markdown)).toMatchObject({
    style: undefined,
    found: ['hint picture-fit index.mdx:1'],
  });
});
