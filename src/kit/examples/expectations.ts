import { without, type Card } from '../engine/cards.ts';
import { makeCards } from '../engine/notation.ts';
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

function isCards(fact: Fact): fact is readonly Card[] {
  return Array.isArray(fact);
}

function agree(expected: Fact, actual: Fact): boolean {
  if (isCards(expected) && isCards(actual)) return without(actual, expected)?.length === 0;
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

/** A fact as it would be written in an example. */
export function factText(fact: Fact): string {
  return isCards(fact) ? makeCards(fact) || '[]' : String(fact);
}
