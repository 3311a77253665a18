import { posix } from 'node:path';
import { parseFragment } from 'parse5';
import type { BuiltFile } from '../book/outputs.ts';
import { decoded } from './addresses.ts';
import { textOf } from './files.ts';

export interface DeadLink {
  /** The path of the file that holds it. */
  from: string;
  href: string;
}

// These read only our own output, where values are in double quotes and `<` in text is escaped.
// Parsing each page whole would take longer than building it.
const TAG = /<[a-z][\w-]*((?:\s+[^\s=>]+(?:="[^"]*")?)+)\s*\/?>/g;
const ATTRIBUTE = /([^\s=]+)(?:="([^"]*)")?/g;
const STYLE_URL = /url\(["']?([^"')]+)/g;
const HAS_SCHEME = /^[a-z][a-z\d+.-]*:/i;

function withoutEntities(value: string): string {
  if (!value.includes('&')) return value;
  const [node] = parseFragment(`<i title="${value}">`).childNodes;
  return (node && 'attrs' in node && node.attrs[0]?.value) || value;
}

function readFile(file: BuiltFile): { ids: Set<string>; hrefs: string[] } {
  const found = { ids: new Set<string>(), hrefs: [] as string[] };
  if (file.path.endsWith('.css')) {
    found.hrefs = [...textOf(file).matchAll(STYLE_URL)].map(([, href = '']) => href);
  } else if (file.path.endsWith('.html')) {
    for (const [, attributes = ''] of textOf(file).matchAll(TAG)) {
      for (const [, name, value = ''] of attributes.matchAll(ATTRIBUTE)) {
        if (name === 'id') found.ids.add(withoutEntities(value));
        if (name === 'href' || name === 'src') found.hrefs.push(withoutEntities(value));
      }
    }
  }
  return found;
}

/** Addresses that no file answers, letter for letter. `alsoThere` are paths that others add. */
export function deadLinks(files: BuiltFile[], alsoThere: string[]): DeadLink[] {
  const read = new Map(files.map((file) => [file.path, readFile(file)]));
  const lives = (from: string, href: string): boolean => {
    if (HAS_SCHEME.test(href)) return true;
    if (href.startsWith('/')) return false;
    const [address = '', anchor] = href.split('#').map(decoded);
    const path = address ? posix.join(posix.dirname(from), address) : from;
    const target = read.get(path);
    if (!target) return alsoThere.includes(path);
    return !anchor || target.ids.has(anchor);
  };
  return [...read].flatMap(([from, { hrefs }]) =>
    [...new Set(hrefs)].filter((href) => !lives(from, href)).map((href) => ({ from, href })),
  );
}
