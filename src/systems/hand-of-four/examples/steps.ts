import type { Foe, Move, StartCombatMove } from '../engine/moves.ts';
import { isFoe, type Table } from '../engine/table.ts';
import { suggest } from '../../../kit/input/suggest.ts';
import type { Path } from '../../../kit/input/yaml.ts';
import { Impossible } from '../../../kit/examples/player.ts';
import type { HandOfFourStep } from './schema.ts';
import { checkNames } from './setup.ts';
import { say } from './words/index.ts';

function indexNamed(names: readonly string[], name: string, path: Path, thing: string): number {
  const at = names.findIndex((it) => it.toLowerCase() === name.toLowerCase());
  if (at >= 0) return at;
  const fix = suggest(name, names.filter(Boolean));
  throw new Impossible(path, `No ${thing} here is called "${name}".`, fix);
}

/** What an example's steps write for its one unnamed foe, whatever the book's language. */
export const LONE_FOE = 'the foe';

function unnamedFoe(number: number, foes: number): Pick<Foe, 'name' | 'called'> {
  return foes > 1
    ? { name: `Foe ${number}`, called: say.message('foe', { number }) }
    : { name: LONE_FOE, called: say.message('theFoe') };
}

/** The first of a side that is still in the fight. */
export function firstOf(table: Table, side: 'player' | 'gm'): number {
  const foes = side === 'gm';
  const at = table.fight?.creatures.findIndex((it, who) => !it.out && isFoe(table, who) === foes);
  if (at !== undefined && at >= 0) return at;
  return foes ? table.seats.length : 0;
}

export function creatureNamed(table: Table, name: string | undefined, path: Path): number {
  const side = name?.toLowerCase() ?? 'player';
  if (side === 'player' || side === 'gm') return firstOf(table, side);
  const names = (table.fight?.creatures ?? table.seats).map((it) => it.name);
  return indexNamed([...names, 'player', 'gm'], name ?? side, path, 'creature');
}

/** Unnamed, it is the first creature of the other side. */
export function targetOf(table: Table, by: number, against: string | undefined): number {
  return creatureNamed(table, against ?? (isFoe(table, by) ? 'player' : 'gm'), ['against']);
}

function combatOf(
  table: Table,
  step: Extract<HandOfFourStep, { do: 'start-combat' }>,
): StartCombatMove {
  const { peril, zones, places = {} } = step;
  if (!peril === !step.foes) {
    const fix = 'Give one of them, like "peril: [1]".';
    throw new Impossible([], 'A fight takes either "peril" or "foes".', fix);
  }
  const zoneAt = (name: string | undefined, path: Path): number =>
    name === undefined ? 0 : indexNamed(zones ?? [], name, path, 'zone');
  const foes =
    step.foes?.map((foe, at) => ({ ...foe, zone: zoneAt(foe.zone, ['foes', at, 'zone']) })) ??
    (peril ?? []).map((level, at, all) => ({
      ...unnamedFoe(at + 1, all.length),
      peril: level,
    }));
  const names = table.seats.map(({ name }) => name);
  checkNames([...names, ...foes.map(({ name }) => name)], (at) => [
    'foes',
    at - names.length,
    'name',
  ]);

  const stands = names.map(() => 0);
  for (const [name, zone] of Object.entries(places)) {
    const path = ['places', name];
    stands[name === 'player' ? 0 : indexNamed(names, name, path, 'character')] = zoneAt(zone, path);
  }
  return { do: step.do, foes, zones, places: stands };
}

export function moveOf(table: Table, step: HandOfFourStep): Move {
  const by = creatureNamed(table, step.by, ['by']);
  switch (step.do) {
    case 'start-combat':
      return combatOf(table, step);
    case 'start-chase':
      return { do: step.do, needs: step.successes };
    case 'flip':
      return { do: step.do, target: step.target, suit: step.suit, royal: step.royal };
    case 'time-passes':
    case 'end-combat':
      return { do: step.do };
    case 'end-turn':
    case 'drop':
      return { do: step.do, by };
    case 'move': {
      const to = table.fight ? indexNamed(table.fight.zones, step.to, ['to'], 'zone') : 0;
      return { do: step.do, by, play: step.play ?? [], to };
    }
  }

  const playing = { by, play: step.play ?? [], adjust: step.adjust, push: step.push };
  switch (step.do) {
    case 'check':
      return { do: step.do, ...playing, target: step.target, suit: step.suit, royal: step.royal };
    case 'initiative': {
      const sharedWith = step['shared-with']?.map((it) =>
        creatureNamed(table, it, ['shared-with']),
      );
      return { do: step.do, ...playing, sharedWith };
    }
    case 'attack':
      return { do: step.do, ...playing, against: targetOf(table, by, step.against) };
    case 'act': {
      const { target, suit, royal, lowers: amount } = step;
      const lowers = amount ? { who: targetOf(table, by, step.against), amount } : undefined;
      return { do: step.do, ...playing, target, suit, royal, lowers };
    }
    default:
      return { do: step.do, ...playing };
  }
}
