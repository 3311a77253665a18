import { PACK } from '../../../kit/engine/cards.ts';
import type { Played } from '../../../kit/engine/verdict.ts';
import type { Resource } from '../../duality/engine/spoils.ts';
import { copyPiles, seededRandom, shuffledPiles, type Piles } from '../../../kit/engine/piles.ts';
import type { DiceRules } from './rules.ts';

export const CONDITIONS = ['hidden', 'restrained', 'vulnerable'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** A `dying` character has marked their last HP, and owes a death move. */
export const STATES = ['up', 'dying', 'unconscious', 'dead'] as const;

export const SOURCES = ['dice', 'cards'] as const;
export type Source = (typeof SOURCES)[number];

/** Few enough that one pack can serve a whole party's rest. */
export const MOST_CHARACTERS = 8;

export type Thresholds = [major: number, severe: number];

export interface Character {
  /** Empty for a lone character, who is "you". */
  name: string;
  level: number;
  hope: number;
  scars: number;
  stress: number;
  stressSlots: number;
  /** Marked. */
  hp: number;
  hpSlots: number;
  /** Armor Slots still free. */
  armor: number;
  armorScore: number;
  /** With the level added. Absent for the unarmored. */
  thresholds?: Thresholds;
  conditions: Condition[];
  state: (typeof STATES)[number];
  /** Has started a Tag Team this game night. */
  teamed: boolean;
}

/** Dice use the piles' generator too, so a table can change its source at any time. */
export interface Table extends Piles {
  source: Source;
  /** Faces that a worked example wants the dice to show. Each leaves when it is rolled. */
  loaded?: number[];
  party: Character[];
  fear: number;
  /** Since the last long rest. */
  shortRests: number;
}

export type Track = Resource | 'hp' | 'armor' | 'scars';

export function newCharacter({ core, game }: DiceRules, given: Partial<Character> = {}): Character {
  return {
    name: '',
    level: 1,
    hope: core.hope.start,
    scars: 0,
    stress: 0,
    stressSlots: core.stress.slots,
    hp: 0,
    hpSlots: game.slots.hp,
    armor: 0,
    armorScore: given.armor ?? 0,
    conditions: [],
    state: 'up',
    teamed: false,
    ...given,
  };
}

export interface Setup {
  source: Source;
  /** One new character, unless given. */
  party?: Character[];
}

export function startTable(
  rules: DiceRules,
  { source, party = [newCharacter(rules)] }: Setup,
  seed: number,
): Played<Table, never> {
  const { start, max } = rules.core.fear;
  const fear = Math.min(max, start * party.length);
  const state = { ...shuffledPiles(PACK, seededRandom(seed)), source, party, fear, shortRests: 0 };
  return { ok: true, state, events: [] };
}

export function copyTable(table: Table): Table {
  return { ...copyPiles(table), party: table.party.map((character) => ({ ...character })) };
}

export function characterAt({ party }: Table, who = 0): Character {
  const character = party[who];
  if (!character) throw new RangeError(`The party has no character ${who + 1}.`);
  return character;
}

export function amountOn(table: Table, who: number, track: Track): number {
  return track === 'fear' ? table.fear : characterAt(table, who)[track];
}

export function topOf({ core }: DiceRules, character: Character, track: Track): number {
  const tops: Record<Track, number> = {
    hope: core.hope.max - character.scars,
    stress: character.stressSlots,
    fear: core.fear.max,
    hp: character.hpSlots,
    armor: character.armorScore,
    scars: core.hope.max,
  };
  return tops[track];
}

/** Those that were given, and Vulnerable for as long as every Stress slot is marked. */
export function conditionsOf({ conditions, stress, stressSlots }: Character): Condition[] {
  return CONDITIONS.filter(
    (it) => conditions.includes(it) || (it === 'vulnerable' && stress >= stressSlots),
  );
}
