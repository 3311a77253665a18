import type { CardDie } from '../../../kit/engine/card-dice.ts';
import type { Move, RestChoice, RollMove } from '../engine/moves.ts';
import type { Table } from '../engine/table.ts';
import { suggest } from '../../../kit/input/suggest.ts';
import type { Path } from '../../../kit/input/yaml.ts';
import { Impossible } from '../../../kit/examples/player.ts';
import type { DiceStep, WrittenRoll } from './schema.ts';

type StepOf<Do> = Extract<DiceStep, { do: Do }>;

function named({ party }: Table, name: string | number | undefined, path: Path): number {
  if (name === undefined) return 0;
  const names = party.map((character) => character.name);
  const at = typeof name === 'number' ? name - 1 : names.indexOf(name);
  if (party[at]) return at;
  const fix = suggest(String(name), names.filter(Boolean));
  throw new Impossible(path, `No character here is called "${name}".`, fix);
}

/** Whom a step's expectations are about. */
export function subjectOf(table: Table, step: DiceStep): number {
  if (step.by === undefined && step.do === 'gm-attack') return named(table, step.at, ['at']);
  if (step.by === undefined && step.do === 'tag-team') {
    return named(table, step.rolls[0].by, ['rolls', 0, 'by']);
  }
  return named(table, step.by, ['by']);
}

function rollOf(table: Table, written: WrittenRoll, path: Path): RollMove {
  const { difficulty, modifier, experiences, advantage, disadvantage, helpers, reaction } = written;
  const { target, attack, clears } = written;
  return {
    do: 'roll',
    who: named(table, written.by, [...path, 'by']),
    ...{ difficulty, modifier, experiences, advantage, disadvantage, helpers, reaction },
    ...{ target, attack, clears },
    helpedBy: written['helped-by']?.map((name) => named(table, name, [...path, 'helped-by'])),
  };
}

function tagTeamOf(table: Table, step: StepOf<'tag-team'>): Move {
  const first = rollOf(table, step.rolls[0], ['rolls', 0]);
  const second = rollOf(table, step.rolls[1], ['rolls', 1]);
  if (step.pick === undefined) return { do: step.do, rolls: [first, second] };
  const picked = named(table, step.pick, ['pick']);
  if (picked !== first.who && picked !== second.who) {
    throw new Impossible(['pick'], `${step.pick} made neither roll.`, 'Name one of the two.');
  }
  return { do: step.do, rolls: [first, second], pick: picked === first.who ? 0 : 1 };
}

function restMovesOf(table: Table, { moves }: StepOf<'rest'>): RestChoice[][] {
  if (Array.isArray(moves)) return table.party.map(({ state }) => (state === 'dead' ? [] : moves));
  const chosen = new Map(
    Object.entries(moves).map(([name, taken]) => [named(table, name, ['moves', name]), taken]),
  );
  return table.party.map((_, who) => chosen.get(who) ?? []);
}

export function moveOf(table: Table, step: DiceStep): Move {
  const who = named(table, step.by, ['by']);
  switch (step.do) {
    case 'roll':
      return rollOf(table, step, []);
    case 'tag-team':
      return tagTeamOf(table, step);
    case 'gm-attack': {
      const { evasion, modifier, advantage, disadvantage } = step;
      const target = named(table, step.at, ['at']);
      return { do: step.do, who: target, evasion, modifier, advantage, disadvantage };
    }
    case 'roll-dice': {
      const { keep, critical } = step;
      return { do: step.do, ...step.of, sides: step.of.sides as CardDie, keep, critical };
    }
    case 'take-damage': {
      const { amount, armor, resistant, immune } = step;
      return { do: step.do, who, amount, armor, resistant, immune };
    }
    case 'mark-stress':
      return { do: step.do, who, amount: step.amount };
    case 'rest':
      return { do: step.do, length: step.length, moves: restMovesOf(table, step) };
    case 'adjust': {
      const { hope, stress, hp, fear, gain, lose } = step;
      return { do: step.do, who, hope, stress, hp, fear, gain, lose };
    }
    case 'hope-feature':
      return { do: step.do, who };
    case 'level-up':
    case 'new-night':
      return { do: step.do };
    default:
      if (step.stress !== undefined && step.do !== 'risk-it-all') {
        throw new Impossible(['stress'], 'Only Risk It All clears Stress.', 'Remove this key.');
      }
      return { do: step.do, who, stress: step.stress };
  }
}
