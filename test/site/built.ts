import { parse, type DefaultTreeAdapterTypes as Html } from 'parse5';
import type { Built } from '../../src/book/outputs.ts';
import { textOf } from '../../src/site/files.ts';

export function fileText({ files }: Built, path: string) {
  const file = files.find((it) => it.path === path);
  if (!file) throw new Error(`The site has no ${path}.`);
  return textOf(file);
}

function textIn(node: Html.Node): string {
  if ('value' in node) return node.value;
  return 'childNodes' in node ? node.childNodes.map(textIn).join('') : '';
}

export interface Element {
  name: string;
  attributes: Record<string, string>;
  text: string;
  inside: Element[];
}

function elementsIn(node: Html.Node): Element[] {
  const inside = 'childNodes' in node ? node.childNodes.flatMap(elementsIn) : [];
  if (!('attrs' in node)) return inside;
  const attributes = Object.fromEntries(node.attrs.map((it) => [it.name, it.value]));
  return [{ name: node.tagName, attributes, text: textIn(node), inside }, ...inside];
}

/** Every element of a page, as a browser would read it. */
export function elementsOf(html: string) {
  return elementsIn(parse(html));
}

/** Those of a tag name, or with a leading dot, of a class. */
export function select(elements: Element[], what: string) {
  return elements.filter(({ name, attributes }) =>
    what.startsWith('.') ? attributes.class?.split(' ').includes(what.slice(1)) : name === what,
  );
}
