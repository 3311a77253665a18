import { seededRandom } from '../../../kit/engine/piles.ts';
import type { Telling } from '../../../kit/engine/telling.ts';
import type { Inputs } from '../../../kit/input/inputs.ts';
import { byCards, type CardThrow } from '../card-dice/thrower.ts';
import { inputsOf, type NamedRoll } from '../engine/named-roll.ts';
import { play, startTable, type Table } from '../engine/play.ts';
import { shuffled, throwing, withOnTop, type Take } from '../engine/retake.ts';
import { byChance } from '../engine/roll-dice.ts';
import { tell } from '../engine/tell.ts';

export interface RollerProps {
  /** Only a worked example has more than one. */
  rolls: [NamedRoll, ...NamedRoll[]];
  with?: Inputs;
  /** A worked example's rolls, which come first. After them, chance takes over. */
  takes?: Take[];
}

/** All that Undo takes back. */
export interface Sitting {
  /** The roll that the controls are for. */
  roll: NamedRoll;
  inputs: Inputs;
  table: Table;
  /** The tables of an example's other rolls, by id. */
  aside: Map<string, Table>;
  /** The takes that are still to come. */
  takes: Take[];
  seed: number;
  /** The dice's generator. The table's own only shuffles. */
  random: readonly number[];
  telling?: Telling;
  /** How the last dice were read, if they came from cards. */
  thrown?: CardThrow[];
}

/** Turns to the roll and the inputs of the next take, if there is one. */
function cued(sitting: Sitting, rolls: readonly NamedRoll[]): Sitting {
  const [take] = sitting.takes;
  const roll = rolls.find(({ id }) => id === take?.of);
  if (!take || !roll) return sitting;
  const aside = new Map(sitting.aside).set(sitting.roll.id, sitting.table);
  const table = aside.get(roll.id) ?? startTable(roll, {}, sitting.seed + aside.size).state;
  return {
    ...sitting,
    roll,
    inputs: take.with,
    aside,
    table: take.shuffle ? shuffled(table) : table,
  };
}

export function startSitting({ rolls, takes = [], ...props }: RollerProps, seed: number): Sitting {
  const [roll] = rolls;
  const table = startTable(roll, {}, seed).state;
  const [inputs, random] = [inputsOf(roll, props.with), seededRandom(seed, 1)];
  return cued({ roll, inputs, table, aside: new Map(), takes, seed, random }, rolls);
}

export function afterRoll(sitting: Sitting, { rolls }: RollerProps, useCards: boolean): Sitting {
  const { roll, inputs } = sitting;
  const [take, ...takes] = sitting.takes;
  const table = (take && withOnTop(sitting.table, take.cards)) ?? sitting.table;
  const chance = byChance(sitting.random);
  const drawn = useCards && !take ? byCards(chance.thrower) : undefined;
  const thrower = drawn?.thrower ?? throwing(take?.faces ?? [], chance.thrower);
  const verdict = play(roll, table, { with: inputs }, thrower);
  if (!verdict.ok) return sitting;
  const telling = tell(roll, table, verdict.events);
  const next = {
    table: { ...verdict.state, stacked: undefined },
    random: chance.random(),
    takes,
    telling,
    thrown: drawn?.thrown,
  };
  return cued({ ...sitting, ...next }, rolls);
}
