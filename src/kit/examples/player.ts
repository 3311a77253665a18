import type { z } from 'zod';
import type { RuleSet } from '../engine/rule-set.ts';
import type { Spread, Telling } from '../engine/telling.ts';
import type { Refusal } from '../engine/verdict.ts';
import type { Path } from '../input/yaml.ts';

/** A list, of cards or of names, is in no order. */
export type Fact = string | number | boolean | readonly string[] | undefined;

/** What is true after a step, under the keys of `expect`. A nested key is joined: `odds.success`. */
export type Facts = Record<string, Fact>;

export interface WrittenStep {
  say?: string;
  expect?: Record<string, unknown>;
}

export interface WrittenExample {
  title?: string;
  story?: string;
  game?: string;
  steps: WrittenStep[];
}

/** Thrown by a player for an example that no table could set up. */
export class Impossible extends Error {
  /** From the example's top in `start`, and from the step in `play`. */
  readonly path: Path;
  readonly fix: string;

  constructor(path: Path, message: string, fix: string) {
    super(message);
    this.path = path;
    this.fix = fix;
  }
}

type StepOf<Example extends WrittenExample> = Example['steps'][number];

/** All that a system gives for its examples to be read, played, checked and drawn. */
export interface Player<Example extends WrittenExample = WrittenExample, State = unknown> {
  schema: z.ZodType<Example>;
  /** For a system that has no games: whether an example that names none is meant for it. */
  claims?(written: unknown, rules: RuleSet): boolean;
  /** `seed` shuffles the cards that the example doesn't name. */
  start(example: Example, rules: RuleSet, seed: number): State;
  /** Its `facts` are those of the move alone, such as a total. */
  play(
    state: State,
    step: StepOf<Example>,
  ): { ok: true; state: State; facts: Facts; telling: Telling } | Refusal;
  /** The facts of the table, which hold whether or not the step was refused. */
  facts(state: State, step: StepOf<Example>): Facts;
  /** What was in hand, for the picture of a refused step. */
  held(state: State, step: StepOf<Example>): Spread[];
  /** How a widget opens the example: the name of its script, and its props. */
  live?(
    start: State,
    example: Example,
  ): { script: string; props: Record<string, unknown> } | undefined;
}
