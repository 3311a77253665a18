import { thresholdsOf } from '../engine/harm.ts';
import type { DiceGame } from '../engine/rules.ts';
import type { Character } from '../engine/table.ts';

/** The numbers that the reader has put on the character sheet. */
export type Entries = Partial<
  Record<'major' | 'severe' | 'hpSlots' | 'armorScore' | 'level', number>
>;

/**
 * Entries are always laid over the character as it stood before them, never one upon another. So a
 * number that is passed on the way to another, as 1 is in typing 10, leaves no trace.
 */
export function withEntries(game: DiceGame, character: Character, entries: Entries): Character {
  const { major, severe, ...numbers } = entries;
  const own = { ...character, ...numbers };
  const [oldMajor, oldSevere] = thresholdsOf(game, own);
  if (major !== undefined || severe !== undefined) {
    own.thresholds = [major ?? oldMajor, Math.max(major ?? oldMajor, severe ?? oldSevere)];
  }
  const spent = character.armorScore - character.armor;
  const hp = own.hpSlots < character.hpSlots ? Math.min(own.hp, own.hpSlots - 1) : own.hp;
  return { ...own, armor: Math.max(0, own.armorScore - spent), hp };
}

/** The character as it began, with the sheet that it has now. */
export function startedOver(game: DiceGame, first: Character, now: Character): Character {
  const { thresholds, hpSlots, armorScore, level } = now;
  return withEntries(game, { ...first, thresholds }, { hpSlots, armorScore, level });
}
