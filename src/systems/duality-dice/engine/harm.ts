import type { DamageMove } from './moves.ts';
import type { DiceGame, Severity } from './rules.ts';
import type { Character, Thresholds } from './table.ts';

/** What damage comes to, stage by stage. */
export interface Harm {
  /** After immunity and resistance. */
  damage: number;
  /** Absent for no damage. */
  severity?: Severity;
  /** Whether an Armor Slot is spent. */
  armored: boolean;
  marks: number;
}

export function thresholdsOf(
  { unarmored }: DiceGame,
  { thresholds, level }: Character,
): Thresholds {
  return thresholds ?? [unarmored.major * level, unarmored.severe * level];
}

export function harmOf(
  { marks }: DiceGame,
  [major, severe]: Thresholds,
  { amount, armor = false, resistant, immune }: Omit<DamageMove, 'do'>,
): Harm {
  const damage = immune ? 0 : resistant ? Math.ceil(amount / 2) : amount;
  if (damage === 0) return { damage, armored: false, marks: 0 };
  const severity = damage >= severe ? 'severe' : damage >= major ? 'major' : 'minor';
  const armored = armor && marks[severity] > 0;
  const spared = armored ? marks.armor : 0;
  return { damage, severity, armored, marks: Math.max(0, marks[severity] - spared) };
}

/** Whether the Hope die of Avoid Death leaves a scar. */
export function scarsAt(level: number, face: number): boolean {
  return face <= level;
}

/** The die's highest face is a critical, which hits anything. */
export function gmHit(
  { gm }: DiceGame,
  face: number,
  { modifier = 0, evasion }: { modifier?: number; evasion: number },
): { total: number; critical: boolean; hit: boolean } {
  const total = face + modifier;
  const critical = face === gm.die;
  return { total, critical, hit: critical || total >= evasion };
}
