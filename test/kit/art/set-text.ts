import { openSync, type Font } from 'fontkit';
import { parseFragment, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { bundledFonts } from '../../../src/book/fonts.ts';

function labelFont(weight: number) {
  const { path } = bundledFonts().faces.find(
    (it) => it.family === 'Source Sans 3' && it.weight === weight && !it.italic,
  )!;
  return openSync(path) as Font;
}

const FONTS: Record<string, Font> = { 400: labelFont(400), 700: labelFont(700) };

export function trueWidth(text: string, size: number, weight: string) {
  const font = FONTS[weight]!;
  return (font.layout(text).advanceWidth / font.unitsPerEm) * size;
}

export interface SetText {
  text: string;
  size: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Where each line of an SVG's text lands when it is set in the real font. */
export function setText(svg: string) {
  const found: SetText[] = [];
  const walk = (node: Tree.ChildNode, x: number, y: number, scale: number) => {
    if (!('attrs' in node)) return;
    const attribute = (name: string) => node.attrs.find((it) => it.name === name)?.value ?? '';
    if (node.tagName === 'text') {
      const text = (node.childNodes[0] as Tree.TextNode | undefined)?.value ?? '';
      const size = Number(attribute('font-size')) * scale;
      const width = trueWidth(text, size, attribute('font-weight'));
      const lead = { start: 0, middle: 0.5, end: 1 }[attribute('text-anchor')]!;
      const left = x + Number(attribute('x')) * scale - width * lead;
      const baseline = y + Number(attribute('y')) * scale;
      const [top, bottom] = [baseline - size * 0.72, baseline + size * 0.2];
      found.push({ text, size, left, right: left + width, top, bottom });
    }
    const [, right = 0, down = 0] = /translate\((\S+) (\S+)\)/.exec(attribute('transform')) ?? [];
    const [, zoom = 1] = /scale\((\S+)\)/.exec(attribute('transform')) ?? [];
    for (const child of node.childNodes) {
      walk(child, x + Number(right) * scale, y + Number(down) * scale, scale * Number(zoom));
    }
  };
  walk(parseFragment(svg).childNodes[0]!, 0, 0, 1);
  return found;
}
