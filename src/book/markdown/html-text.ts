import { parseFragment, type DefaultTreeAdapterTypes as Parsed } from 'parse5';

export function wordsOf(node: Parsed.Node): string {
  if ('value' in node) return node.value;
  return 'childNodes' in node ? node.childNodes.map(wordsOf).join('') : '';
}

/** With entities such as `&amp;` turned into their characters. */
export function decode(text: string): string {
  return text.includes('&') ? wordsOf(parseFragment(text.replaceAll('<', '&lt;'))) : text;
}
