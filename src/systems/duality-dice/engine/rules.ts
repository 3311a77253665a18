import type { CardDie } from '../../../kit/engine/card-dice.ts';
import type { AnyGame } from '../../../kit/engine/rule-set.ts';
import type { CoreRules } from '../../duality/engine/rules.ts';

export const SEVERITIES = ['minor', 'major', 'severe'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Every number of the core rules that a roll alone doesn't need. */
export interface DiceGame extends AnyGame {
  system: 'duality-dice';
  /** The usual Difficulties, rising. */
  benchmarks: number[];
  /** The range that a trait starts in. */
  traits: { lowest: number; highest: number };
  /** In Hope. */
  feature: { cost: number };
  gm: { die: CardDie };
  /** HP marked by each severity, spared by an Armor Slot, and lost to Stress that doesn't fit. */
  marks: Record<Severity | 'armor' | 'overflow', number>;
  /** Each threshold, as a multiple of the level. */
  unarmored: { major: number; severe: number };
  /** The most that a character can ever have. */
  slots: { hp: number; stress: number };
  /** In feet. */
  ranges: { veryclose: number; close: number; far: number; veryfar: number };
  rests: {
    moves: number;
    /** `die` and `fear` are sides. `row` is how many may come before a long rest. */
    short: { die: CardDie; fear: CardDie; row: number };
    long: { fear: CardDie };
    prepare: { alone: number; together: number };
  };
  /** The first level of each tier. */
  tiers: number[];
  levels: {
    most: number;
    nights: number;
    thresholds: number;
    /** What a new tier brings: an Experience's modifier, and Proficiency. */
    experience: number;
    proficiency: number;
    /** The levels that clear trait marks. */
    unmark: number[];
  };
  advancements: {
    picks: number;
    traits: { count: number; bonus: number };
    evasion: number;
    proficiency: number;
    /** The first level that allows it. */
    multiclass: number;
  };
}

export interface DiceRules {
  core: CoreRules;
  game: DiceGame;
}

export function tierOf({ tiers }: DiceGame, level: number): number {
  return tiers.filter((first) => first <= level).length;
}

declare module '../../../kit/engine/rule-set.ts' {
  interface Games {
    'duality-dice': DiceGame;
  }
}
