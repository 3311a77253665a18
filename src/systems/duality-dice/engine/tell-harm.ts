import { asIs, toldOutcome } from '../../../kit/engine/telling.ts';
import type { Message } from '../../../kit/messages/message.ts';
import { passedOver } from '../../duality/engine/tell-roll.ts';
import { say as common } from '../../duality/engine/words/index.ts';
import type { EventOf } from './events.ts';
import { naming } from './names.ts';
import { tierOf, type DiceGame } from './rules.ts';
import { pairCause, pairSpreads, readings, spreadOf } from './shown.ts';
import type { Character } from './table.ts';
import type { Told } from './tell-rolls.ts';
import { say } from './words/index.ts';

export function tellHarmed({ marks }: DiceGame, event: EventOf<'harmed'>): Told {
  const { move, thresholds, harm } = event;
  const { damage, severity } = harm;
  const { amount } = move;
  const reasons: Message[] = [];
  if (move.immune) reasons.push(say.message('immune'));
  else if (damage < amount)
    reasons.push(say.message('resisted', { amount, damage, odd: amount % 2 === 1 }));
  if (severity) reasons.push(say.message('severity', { severity, marks: marks[severity] }));
  if (harm.armored) reasons.push(say.message('armored', { marks: harm.marks }));
  else if (move.armor) reasons.push(say.message('armorKept'));
  return {
    reasons,
    sum: say.message('damage', { damage }),
    against: say.message('thresholds', { major: thresholds[0], severe: thresholds[1] }),
    outcome: toldOutcome(
      say.message('marked', { marks: harm.marks }),
      harm.marks > 0 ? 'bad' : 'good',
    ),
  };
}

export function tellRecovered(character: Character, event: EventOf<'recovered'>): Told {
  const { choice, amount, die } = event;
  const who = naming(character);
  if (choice === 'project') return { reasons: [say.message('works', who)] };
  if (choice === 'prepare') return { reasons: [say.message('prepares', { ...who, amount })] };
  const what = say.message('cleared', { choice });
  if (!die) return { reasons: [say.message('clearsAll', { ...who, what })] };
  const thing = say.message('restDie', { choice });
  const label = who.named ? common.message('owned', { name: who.name, thing }) : thing;
  const sum = { amount, face: die.face, tier: amount - die.face };
  return {
    spreads: [spreadOf(label, [{ die }])],
    reasons: [...readings([die]), say.message('clearsSome', { ...who, what, ...sum })],
  };
}

export function tellRested({ length, die, fear }: EventOf<'rested'>): Told {
  return {
    spreads: [spreadOf(say.message('gmFear'), [{ die, tone: 'fear' }])],
    reasons: [...readings([die]), say.message('gmGains', { fear, length, face: die.face })],
    outcome: toldOutcome(say.message('rested', { length }), 'plain'),
  };
}

export function tellAvoided({ level }: Character, { die, scarred }: EventOf<'avoided'>): Told {
  const { face } = die;
  return {
    spreads: [spreadOf(say.message('hopeDie'), [{ die, tone: 'hope' }])],
    reasons: [...passedOver([die]), say.message(scarred ? 'scarred' : 'unscarred', { face })],
    sum: asIs(String(face)),
    against: say.message('level', { level }),
    outcome: toldOutcome(say.message(scarred ? 'scar' : 'noScar'), scarred ? 'bad' : 'good'),
  };
}

export function tellRisked({ pair, cleared }: EventOf<'risked'>): Told {
  const values = { with: pair.with, cleared };
  return {
    spreads: pairSpreads(pair),
    reasons: [
      ...passedOver(pair.dice),
      say.message('riskReason', { cause: pairCause(pair), ...values }),
    ],
    outcome: toldOutcome(say.message('riskOutcome', values), pair.with),
  };
}

export function tellLeveled(game: DiceGame, character: Character, level: number): Told {
  const tier = game.tiers.includes(level) ? tierOf(game, level) : 0;
  return {
    reasons: [say.message('rises', { ...naming(character), level, tier })],
    outcome: toldOutcome(say.message('newLevel'), 'good'),
  };
}
