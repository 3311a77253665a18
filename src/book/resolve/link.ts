import type { Link, Node } from 'mdast';
import { warning } from '../../kit/input/problem.ts';
import { quote } from '../../kit/input/validate.ts';
import { asLine } from '../../kit/components/content.ts';
import type { Content } from '../../kit/components/nodes.ts';
import { placeOf, type Scope } from './scope.ts';

/** The address in the form that a browser would use, if it is one that is safe to follow. */
export function webAddress(typed: string): string | undefined {
  const address = typed.replace(/^\/\//, 'https://').replace(/^www\./i, 'https://$&');
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url && /^(https?|mailto):$/.test(url.protocol) ? url.href : undefined;
}

export function resolveLink(
  typed: string,
  content: Content[],
  node: Node,
  scope: Scope,
): Content[] {
  // Browsers skip these, which would let "java\nscript:" through.
  const address = typed.replace(/\p{Cc}/gu, '').trim();
  if (address === '' || address === '#') return content;
  const place = placeOf(node, scope);
  const url = webAddress(address);
  if (url === undefined && /^([a-z][a-z\d+.-]*:|\/\/)/i.test(address)) {
    const message = `The link to ${quote(address)} is left out, and its text stays.`;
    const fix =
      'Link to a page of the book, or to an address that starts with https:, http: or mailto:.';
    scope.book.problems.push(warning(place, 'unsafe-link', message, fix));
    return content;
  }
  const { line, rest } = asLine(content);
  const link: Link = { type: 'link', url: url ?? address, children: line, position: node.position };
  if (url === undefined) scope.book.links.push({ node: link, source: scope.source, place });
  return [link, ...rest];
}
