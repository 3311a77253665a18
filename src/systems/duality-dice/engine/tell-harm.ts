import { capitalized } from '../../../kit/engine/words.ts';
import type { EventOf } from './events.ts';
import type { RestChoice } from './moves.ts';
import { tierOf, type DiceGame } from './rules.ts';
import { pairCause, pairSpreads, passedOver, readings, spreadOf } from './shown.ts';
import type { Character } from './table.ts';
import type { Told } from './tell-rolls.ts';
import { says } from './voice.ts';

export const REST_MOVE_NAMES: Record<RestChoice, string> = {
  wounds: 'Tend to Wounds',
  stress: 'Clear Stress',
  armor: 'Repair Armor',
  prepare: 'Prepare',
  project: 'Work on a project',
};

export function tellHarmed({ marks }: DiceGame, event: EventOf<'harmed'>): Told {
  const { move, thresholds, harm } = event;
  const { damage, severity } = harm;
  const reasons: string[] = [];
  if (move.immune) reasons.push('Immunity ignores all of it.');
  else if (damage < move.amount) {
    const rounded = move.amount % 2 === 1 ? ', rounding up' : '';
    reasons.push(`Resistance halves ${move.amount} to ${damage}${rounded}.`);
  }
  if (severity) {
    const standing = {
      minor: 'is under the Major threshold',
      major: 'reaches the Major threshold',
      severe: 'reaches the Severe threshold',
    }[severity];
    reasons.push(`The damage ${standing}, which means ${marks[severity]} HP.`);
  }
  if (harm.armored) reasons.push(`An Armor Slot brings that down to ${harm.marks || 'none'}.`);
  else if (move.armor) reasons.push('With nothing to mark, no Armor Slot is spent.');
  return {
    reasons,
    sum: `${damage} damage`,
    against: `Major ${thresholds[0]}, Severe ${thresholds[1]}`,
    outcome:
      harm.marks > 0
        ? { text: `Mark ${harm.marks} HP`, tone: 'bad' }
        : { text: 'No HP marked', tone: 'good' },
  };
}

export function tellRecovered(character: Character, event: EventOf<'recovered'>): Told {
  const { choice, amount, die } = event;
  if (choice === 'project') return { reasons: [`${says(character, 'works')} on a project.`] };
  if (choice === 'prepare') {
    return { reasons: [`${says(character, 'prepares')}, for ${amount} Hope.`] };
  }
  const what = { wounds: 'HP', stress: 'Stress', armor: 'Armor Slots' }[choice];
  const clears = says(character, 'clears');
  if (!die) return { reasons: [`${clears} all ${what}.`] };
  const label = choice === 'armor' ? 'Armor' : what;
  return {
    spreads: [spreadOf(character.name ? `${character.name}’s ${label}` : label, [{ die }])],
    reasons: [
      ...readings([die]),
      `${clears} up to ${amount} ${what} (${die.face} + tier ${amount - die.face}).`,
    ],
  };
}

export function tellRested({ length, die, fear }: EventOf<'rested'>): Told {
  const sum = length === 'long' ? ` (${die.face}, and one for each character)` : '';
  return {
    spreads: [spreadOf('GM’s Fear', [{ die, tone: 'fear' }])],
    reasons: [...readings([die]), `The GM gains ${fear} Fear${sum}.`],
    outcome: { text: `${capitalized(length)} rest`, tone: 'plain' },
  };
}

export function tellAvoided({ level }: Character, { die, scarred }: EventOf<'avoided'>): Told {
  const verdict = scarred
    ? 'is at or under the level, so a scar takes a Hope slot for good'
    : 'is above the level, so there is no scar';
  return {
    spreads: [spreadOf('Hope die', [{ die, tone: 'hope' }])],
    reasons: [...passedOver([die]), `The ${die.face} ${verdict}.`],
    sum: String(die.face),
    against: `level ${level}`,
    outcome: scarred ? { text: 'A scar', tone: 'bad' } : { text: 'No scar', tone: 'good' },
  };
}

export function tellRisked({ pair, cleared }: EventOf<'risked'>): Told {
  const { text, so } = {
    critical: { text: 'Clear everything', so: 'all HP and Stress are cleared' },
    hope: { text: `Clear ${cleared}`, so: `${cleared} is cleared, split between HP and Stress` },
    fear: { text: 'Death', so: 'the risk is lost' },
  }[pair.with];
  return {
    spreads: pairSpreads(pair),
    reasons: [...passedOver(pair.dice), `${pairCause(pair)}, so ${so}.`],
    outcome: { text, tone: pair.with },
  };
}

export function tellLeveled(game: DiceGame, character: Character, level: number): Told {
  const tier = game.tiers.includes(level) ? `, the start of tier ${tierOf(game, level)}` : '';
  return {
    reasons: [`${says(character, 'rises')} to level ${level}${tier}.`],
    outcome: { text: 'A new level', tone: 'good' },
  };
}
