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

/** What a widget starts from: a worked example's table, or else a new character. */
export interface Opening {
  rules: DiceRules;
  table?: Table;
  character?: Partial<Character>;
  /** The moves to offer, with the faces that the example gave them. */
  scene: { move: Move; dice?: number[] }[];
}

export interface Sitting {
  table: Table;
  telling?: Telling;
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
  const { table, scene } = opening;
  const fresh = freshSitting(opening, source);
  if (table?.source !== source) return fresh;
  return { table: { ...table, random: fresh.table.random, loaded: scene[0]?.dice } };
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
export const MOVE_NAMES: Record<Move['do'], string> = {
  roll: 'Make the roll',
  'tag-team': 'Roll the Tag Team',
  'gm-attack': 'Roll the GM’s attack',
  'roll-dice': 'Roll the dice',
  'take-damage': 'Take the damage',
  'mark-stress': 'Mark Stress',
  rest: 'Rest',
  'blaze-of-glory': 'Blaze of Glory',
  'avoid-death': 'Avoid Death',
  'risk-it-all': 'Risk It All',
  adjust: 'See what happens',
  'hope-feature': 'Use the Hope feature',
  'level-up': 'Level up',
  'new-night': 'Start a new game night',
};
