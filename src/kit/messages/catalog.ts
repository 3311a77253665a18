import type { JSX } from 'preact';
import { filled, type Pattern } from './format.ts';
import type { Language, Message, RichValues, Values } from './message.ts';

type Patterns = Record<string, Pattern | undefined>;

/** By catalog, then language. A script knows only the catalogs that it imports. */
const catalogs = new Map<string, Map<string, Patterns>>();

const ENGLISH: Language = { tag: 'en' };

/** The pattern, and the language whose plurals and lists go with it. */
function find(code: string, { tag, overrides }: Language): [Pattern, string] {
  const own = overrides?.[code];
  if (own !== undefined) return [own, tag];
  const dot = code.indexOf('.');
  const languages = catalogs.get(code.slice(0, dot));
  const tags = tag === 'en' ? [tag] : [tag, tag.replace(/[-_].*/, '').toLowerCase(), 'en'];
  for (const each of tags) {
    const pattern = languages?.get(each)?.[code.slice(dot + 1)];
    if (pattern !== undefined) return [pattern, each];
  }
  throw new RangeError(`No catalog has the message "${code}".`);
}

function partsOf(code: string, values: Record<string, unknown>, language = ENGLISH): unknown[] {
  const [pattern, tag] = find(code, language);
  return filled(pattern, values, tag, (inner) => textOf(inner, language));
}

/** A message in words. What `language` lacks is said in English. */
export function textOf({ code, values }: Message, language?: Language): string {
  return partsOf(code, values, language).join('');
}

export interface Say<Key extends string> {
  (key: Key, values?: Values, language?: Language): string;
  /** To be put in words later, or inside another message. */
  message(key: Key, values?: Values): Message;
  /** To tell which message something is. */
  code(key: Key): string;
  /** Text and elements in order, as children for JSX. */
  rich<Element extends object = JSX.Element>(
    key: Key,
    values: RichValues<NoInfer<Element>>,
    language?: Language,
  ): (string | Element)[];
}

/** Makes one folder's messages known under `name`, and gives the way to say them. */
export function catalog<Key extends string>(
  name: string,
  en: Record<Key, string>,
  translations: Record<string, Partial<Record<NoInfer<Key>, string>>> = {},
): Say<Key> {
  catalogs.set(name, new Map(Object.entries({ ...translations, en })));
  const code = (key: Key): string => `${name}.${key}`;
  const message = (key: Key, values: Values = {}): Message => ({ code: code(key), values });
  const say = (key: Key, values?: Values, language?: Language): string =>
    textOf(message(key, values), language);
  const rich = (key: Key, values: Record<string, unknown>, language?: Language): unknown[] =>
    partsOf(code(key), values, language);
  return Object.assign(say, { code, message, rich }) as Say<Key>;
}
