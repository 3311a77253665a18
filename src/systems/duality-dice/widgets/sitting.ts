import type { Move } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import type { DiceRules } from '../engine/rules.ts';
import {
  newCharacter,
  startTable,
  type Character,
  type Source,
  type Table,
} from '../engine/table.ts';
import { tell } from '../engine/tell.ts';
import { refusedTelling, type Telling } from '../../../kit/engine/telling.ts';
import { freshSeed } from '../../../kit/widgets/seed.ts';
import { say } from './words/index.ts';

/** What a widget starts from: a worked example's table, or else a new character. */
export interface Opening {
  rules: DiceRules;
  table?: Table;
  character?: Partial<Character>;
  /** The moves to offer, with the faces that the example gave them. */
  steps: { move: Move; dice?: number[] }[];
}

export interface Sitting {
  table: Table;
  telling?: Telling;
  /** Set while the dice lie on the table, and the move waits on its player. */
  question?: Question;
}

export interface Question {
  asks: string;
  /** Each is the whole move. Made on the sitting's table, they all roll the same dice. */
  answers: { label: string; move: Move }[];
  /** What was on the felt before the roll. */
  before?: Telling;
}

/** The opening's characters, with luck of their own. */
export function freshSitting({ rules, table, character }: Opening, source: Source): Sitting {
  const fresh = startTable(
    rules,
    { source, party: [newCharacter(rules, character)] },
    freshSeed(),
  ).state;
  if (!table) return { table: fresh };
  const { party, fear, shortRests } = table;
  return { table: { ...fresh, party, fear, shortRests } };
}

/** With the example's own source, the first result is the one in the book. */
export function firstSitting(opening: Opening, source: Source): Sitting {
  const { table, steps } = opening;
  const fresh = freshSitting(opening, source);
  if (table?.source !== source) return fresh;
  return { table: { ...table, random: fresh.table.random, loaded: steps[0]?.dice } };
}

export function after(rules: DiceRules, { table }: Sitting, move: Move): Sitting {
  const verdict = play(rules, table, move);
  if (!verdict.ok) return { table, telling: refusedTelling(verdict) };
  return {
    table: { ...verdict.state, loaded: undefined },
    telling: tell(rules, table, verdict.events),
  };
}

/** As a button says it. */
export function nameOf(move: Move): string {
  if (move.do === 'rest') return say('takeRest', { length: move.length });
  // A message's choices can't hold a hyphen.
  return say('move', { move: move.do.replaceAll('-', '_') });
}
