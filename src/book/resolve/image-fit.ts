import type { ImageData } from 'mdast';
import { hint, type Place, type Problem } from '../../kit/input/problem.ts';
import { suggest } from '../../kit/input/suggest.ts';
import { quote } from '../../kit/input/validate.ts';

/** What an author said of a picture, in braces or as the attributes of an `<img>`. */
export type Attributes = Record<string, string | undefined>;

const PLACES = ['left', 'right', 'span', 'page'] as const;
/** Other tools' words for where a picture stands anyway. */
const USUAL_PLACE = /^(center|middle|top|bottom|baseline|none)$/;
const KEYS = ['width', 'height', 'place', 'float', 'align'];

const PIXELS = { px: 1, pt: 96 / 72, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 };
const WIDTH = /^(\d{1,5}(?:[.,]\d{1,6})?|\.\d{1,6}) ?(%|px|pt|in|cm|mm)?$/;

const BRACES = /^ ?\{([^{}\n]{1,200})\}/;
const PAIR =
  /([a-z-]+) *[=:] *["'“”‘’]?([^\s"'“”‘’;]+?(?: ?%)?)["'“”‘’]?(?=[\s;]|,\s|,[a-z]|$)|\.(\w+)/g;

function pairsIn(typed: string): Attributes {
  return Object.fromEntries(
    [...typed.toLowerCase().matchAll(PAIR)].map(([, key, value, place]) =>
      key ? [key, value] : ['place', place],
    ),
  );
}

/** Pandoc's `{width=40%}`, at the start of the text after a picture. Other braces are text. */
export function bracesIn(text: string): { attributes: Attributes; rest: string } | undefined {
  const [whole, inside = ''] = BRACES.exec(text) ?? [];
  const attributes = pairsIn(inside);
  const isOurs = whole && KEYS.some((key) => key in attributes);
  return isOurs ? { attributes, rest: text.slice(whole.length) } : undefined;
}

/** An `<img>` may say the same in its `style`, which wins. */
export function imgAttributes(prop: (key: string) => string): Attributes {
  const style = pairsIn(prop('style').slice(0, 1000));
  return Object.fromEntries(
    KEYS.map((key) => [key, style[key] ?? (prop(key).trim().toLowerCase() || undefined)]),
  );
}

function widthOf(typed: string): ImageData['width'] {
  const [, digits = '', unit = 'px'] = WIDTH.exec(typed) ?? [];
  const number = Number(digits.replace(',', '.'));
  if (number === 0) return undefined;
  return unit === '%'
    ? { percent: Math.min(100, number) }
    : { pixels: Math.round(number * PIXELS[unit as keyof typeof PIXELS]) || 1 };
}

/** These were once ignored, so one that isn't understood gets only a hint. */
export function fitOf(given: Attributes, at: Place, problems: Problem[]): ImageData | undefined {
  const ignore = (what: string, fix: string): void =>
    void problems.push(hint(at, 'picture-fit', `This picture's ${what} is ignored.`, fix));
  for (const key of Object.keys(given).filter((it) => !KEYS.includes(it)))
    ignore(quote(key), suggest(key, ['width', 'place']));

  const width = widthOf(given['width'] ?? '');
  if (!width && (given['width'] ?? 'auto') !== 'auto')
    ignore(`width, ${quote(given['width'])},`, 'Write it like 40%, 300px or 5cm.');
  if (given['height'] && !given['width'])
    ignore('height', 'Give its width, and the height follows.');

  const typed = given['place'] ?? given['float'] ?? given['align'] ?? 'none';
  const place = PLACES.find((it) => it === typed);
  if (!place && !USUAL_PLACE.test(typed)) ignore(`place, ${quote(typed)},`, suggest(typed, PLACES));
  return (width ?? place) ? { width, place } : undefined;
}
