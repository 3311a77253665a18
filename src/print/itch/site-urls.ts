import { parse, type DefaultTreeAdapterTypes as Html } from 'parse5';
import type { BuiltFile } from '../../book/outputs.ts';

// Stands for wherever itch.io serves the site from. Nothing is fetched.
const ROOT = 'https://host.invalid/some/folder/';

interface Reference {
  url: string;
  /** The page loads it, where a link only leads to it. */
  loaded: boolean;
  /** What its page's `<base>` makes it count from. */
  base?: string;
}

function inCss(css: string): Reference[] {
  const found = css.matchAll(/url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)/g);
  return [...found].map(([, ...forms]) => ({ url: forms.join(''), loaded: true }));
}

function inElement({ tagName, attrs, childNodes }: Html.Element): Reference[] {
  const leads =
    tagName === 'a' || attrs.some((it) => it.name === 'rel' && it.value === 'canonical');
  const texts = tagName === 'style' ? childNodes : [];
  return [
    ...texts.flatMap((node) => ('value' in node ? inCss(node.value) : [])),
    ...attrs.flatMap(({ name, value }): Reference[] => {
      if (name === 'style') return inCss(value);
      if (name === 'href' || name === 'src') return [{ url: value, loaded: !leads }];
      const choices = name === 'srcset' ? value.split(/,\s+/) : [];
      return choices.map((it) => ({ url: it.trim().split(/\s/)[0] ?? '', loaded: true }));
    }),
  ];
}

function inHtml(html: string): Reference[] {
  const references: Reference[] = [];
  let base: string | undefined;
  const waiting: Html.Node[] = [parse(html)];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if ('tagName' in node && node.tagName === 'base') base = inElement(node)[0]?.url;
    else if ('tagName' in node) references.push(...inElement(node));
    if ('childNodes' in node) for (const child of node.childNodes) waiting.push(child);
  }
  return references.map((it) => ({ ...it, base }));
}

function faultOf(
  { url, loaded, base = '' }: Reference,
  from: string,
  paths: Set<string>,
): string | undefined {
  if (url.startsWith('#') || url.startsWith('data:')) return undefined;
  if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(url))
    return loaded ? 'is loaded from another site' : undefined;
  const { origin, pathname } = new URL(url, new URL(base, ROOT + from));
  if (!(origin + pathname).startsWith(ROOT)) return 'starts outside the site’s folder';
  const path = (origin + pathname).slice(ROOT.length);
  if (paths.has(path)) return undefined;
  const twin = [...paths].find((it) => it.toLowerCase() === path.toLowerCase());
  return twin ? `differs in case from ${twin}` : 'is not a file of the site';
}

/** Each URL that would break on a host that serves exact paths from a folder, as a sentence. */
export function brokenUrls(site: BuiltFile[]): string[] {
  const paths = new Set(site.map(({ path }) => new URL(ROOT + path).href.slice(ROOT.length)));
  const faults = site.flatMap(({ path, bytes }) => {
    const read = path.endsWith('.html') ? inHtml : path.endsWith('.css') ? inCss : undefined;
    return (read?.(new TextDecoder().decode(bytes)) ?? []).flatMap((reference) => {
      const fault = faultOf(reference, path, paths);
      return fault ? [`In ${path}, "${reference.url}" ${fault}.`] : [];
    });
  });
  if (!paths.has('index.html')) faults.unshift('It has no index.html at its root.');
  return [...new Set(faults)];
}
