import { without } from '../engine/cards.ts';
import { parseCard } from '../engine/notation.ts';
import type { Path } from '../input/yaml.ts';
import type { Fact, Facts } from './player.ts';

export interface Miss {
  /** From the step's `expect`. */
  path: Path;
  key: string;
  expected: Fact;
  actual: Fact;
}

/** Each single expectation, with the keys that lead to it. */
export function expectationsOf(expect: Record<string, unknown> = {}): [string[], Fact][] {
  return Object.entries(expect).flatMap(([key, value]): [string[], Fact][] =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? expectationsOf(value as Record<string, unknown>).map(([path, fact]) => [
          [key, ...path],
          fact,
        ])
      : [[[key], value as Fact]],
  );
}

function isList(fact: Fact): fact is readonly string[] {
  return Array.isArray(fact);
}

function agree(expected: Fact, actual: Fact): boolean {
  if (isList(expected) && isList(actual)) return without(actual, expected)?.length === 0;
  return expected === actual;
}

export function missesOf(expect: Record<string, unknown> | undefined, facts: Facts): Miss[] {
  return expectationsOf(expect)
    .map(([path, expected]) => ({
      path,
      key: path.join('.'),
      expected,
      actual: facts[path.join('.')],
    }))
    .filter(({ expected, actual }) => !agree(expected, actual));
}

/** In quotes, if YAML might read it as anything else, even between braces. */
function scalar(text: string): string {
  const plain = /^(\p{L}([\p{L}\d '’-]*[\p{L}\d])?|(0|[1-9]\d*)(\/\d+)?)$/u.test(text);
  return plain && !/^(true|false|null)$/i.test(text) ? text : JSON.stringify(text);
}

/** A fact as it would be written in an example. */
export function factText(fact: Fact): string {
  if (!isList(fact)) return typeof fact === 'string' ? scalar(fact) : String(fact);
  const areCards = fact.length > 0 && fact.every((it) => parseCard(it) === it);
  return areCards ? fact.join(' ') : `[${fact.map(scalar).join(', ')}]`;
}
