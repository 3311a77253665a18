import { parseFragment, type DefaultTreeAdapterTypes as Parsed } from 'parse5';
import type { Fonts } from '../fonts.ts';
import { familyFor } from '../glyphs.ts';
import { LIMITS } from '../limits.ts';
import { wordsOf } from '../markdown/html-text.ts';
import { printable } from '../names.ts';

/** What draws. Anything else is left out, with all that it holds. */
const DRAWN =
  /^(svg|g|a|switch|defs|symbol|use|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image|linearGradient|radialGradient|stop|pattern|clipPath|mask|marker|filter|fe[A-Z][A-Za-z]+)$/;
const RUNS_OR_LOADS = /^(script|foreignObject|iframe|animate.*|set|handler|listener)$/;
const WITHIN = /^(#|data:image\/(png|jpeg|gif|webp);base64,[\w+/=\s]*$)/;
/** An escape could spell any of the others. */
const LOADS = /url\s*\(\s*(?!["']?#)|@import|image-set|image\s*\(|src\s*\(|\\/i;

/** Editors keep the names of layers in these, and words that were turned into outlines. */
const NOTES = /^(data-|aria-)/;

const PAST_LATIN = /[\u0180-\u2012\u2027-\u{10FFFF}]/u;

interface Cleaning {
  fonts: Fonts;
  words: string[];
  removed: boolean;
  /** Whether a style sheet picks elements by attributes that are otherwise only notes. */
  stylesNotes: boolean;
  /** For the line of text in hand, if it has signs that its own font may lack. */
  family?: string;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escape(text: string): string {
  return printable(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
}

function cleanCss(css: string, cleaning: Cleaning): string {
  return css
    .replace(/\/\*[^]*?(\*\/|$)/g, ' ')
    .split(/([;{}])/)
    .filter((part) => {
      cleaning.removed ||= LOADS.test(part);
      return !LOADS.test(part);
    })
    .join('');
}

function attributesOf(element: Parsed.Element, cleaning: Cleaning): string {
  // Text that names no font would be set in one of the system's.
  const kept = new Map(
    element.parentNode?.nodeName === '#document-fragment' ? [['font-family', 'serif']] : [],
  );
  for (const { name, prefix, value } of element.attrs) {
    if (!/^[a-z][\w-]*$/i.test(name) || name === 'xmlns' || prefix?.startsWith('xml')) continue;
    if (NOTES.test(name) && !cleaning.stylesNotes) continue;
    const safe =
      name === 'href'
        ? WITHIN.test(value)
        : name === 'style' || (!/^(on|src$)/i.test(name) && !LOADS.test(value));
    cleaning.removed ||= !safe;
    if (safe) kept.set(name, name === 'style' ? cleanCss(value, cleaning) : value);
  }
  return [...kept].map(([name, value]) => ` ${name}="${escape(value)}"`).join('');
}

function cleanText(text: string, parent: string, cleaning: Cleaning): string {
  if (parent === 'style') return escape(cleanCss(printable(text), cleaning));
  if (!/^(text|tspan|textPath|a)$/.test(parent) || text.trim() === '') return escape(text);
  cleaning.words.push(text);
  const { family } = cleaning;
  return family
    ? `<tspan font-family="'${family}', sans-serif">${escape(text)}</tspan>`
    : escape(text);
}

/** Typst sets a whole line in one of the system's fonts if the font named lacks any of it. */
function familyOfLine(line: Parsed.Element, fonts: Fonts): string | undefined {
  const words = printable(wordsOf(line)).replace(/\s/g, ' ');
  return PAST_LATIN.test(words) ? familyFor(words, 'label', fonts) : undefined;
}

function clean(element: Parsed.Element, depth: number, cleaning: Cleaning): string {
  const name = element.tagName;
  cleaning.removed ||= RUNS_OR_LOADS.test(name);
  if (!DRAWN.test(name)) return '';
  if (depth > LIMITS.depth) throw new RangeError('Nested too deep');
  if (name === 'text') cleaning.family = familyOfLine(element, cleaning.fonts);
  // A style sheet is read whole, so that a comment can't hide a word by cutting it in two.
  const inside =
    name === 'style'
      ? [cleanText(wordsOf(element), name, cleaning)]
      : element.childNodes.map((node) => {
          if ('tagName' in node) return clean(node, depth + 1, cleaning);
          return 'value' in node ? cleanText(node.value, name, cleaning) : '';
        });
  const space = depth === 0 ? ' xmlns="http://www.w3.org/2000/svg"' : '';
  return `<${name}${space}${attributesOf(element, cleaning)}>${inside.join('')}</${name}>`;
}

/**
 * Writes an SVG afresh, with only what draws: no script, link to another file or editor's note.
 * `words` is its text, and `removed` says if something unsafe was left out.
 */
export function cleanSvg(
  text: string,
  fonts: Fonts,
): { svg: string; words: string; removed: boolean } | undefined {
  const start = text.search(/<svg[\s>]/);
  const [root] = start < 0 ? [] : parseFragment(text.slice(start)).childNodes;
  if (!root || !('tagName' in root)) return undefined;
  const cleaning: Cleaning = {
    fonts,
    words: [],
    removed: false,
    stylesNotes: /\[(data|aria)-/.test(text),
  };
  const svg = clean(root, 0, cleaning);
  return {
    svg,
    words: printable(cleaning.words.join(' ')).replace(/\s+/g, ' '),
    removed: cleaning.removed,
  };
}
