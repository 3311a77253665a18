import { bonusOf, edgeOf, modifierOf } from '../../duality/engine/circumstances.ts';
import { judge } from '../../duality/engine/outcome.ts';
import { merit } from '../../duality/engine/pair.ts';
import { spoilsOf, type Resource } from '../../duality/engine/spoils.ts';
import type { CardDie } from '../../../kit/engine/card-dice.ts';
import type { Roll, Thrown } from './events.ts';
import { gmHit } from './harm.ts';
import {
  against,
  circumstancesOf,
  type DiceMove,
  type GmAttackMove,
  type RollMove,
  type TagTeamMove,
} from './moves.ts';
import { characterAt, conditionsOf } from './table.ts';
import type { Turn } from './turn.ts';

function roll(turn: Turn, move: RollMove): Roll {
  const call = circumstancesOf(move);
  const sides = turn.rules.core.advantage.die as CardDie;
  const edge = edgeOf(call);
  const pair = turn.pair();
  const own = edge === 0 ? undefined : turn.die(sides);
  const helpers = turn.dice(call.helpers ?? 0, sides);
  const bonus = bonusOf(edge, own?.face ?? 0, Math.max(0, ...helpers.map((it) => it.face)));
  const total = pair.dice[0].face + pair.dice[1].face + bonus + modifierOf(call);
  return { move, pair, own, helpers, bonus, outcome: judge(total, pair.with, call.difficulty) };
}

/** A Tag Team is two rolls with one result, which each of the rollers then takes. */
export function makeRolls(turn: Turn, move: RollMove | TagTeamMove): void {
  const rolls = (move.do === 'roll' ? [move] : move.rolls).map((each) => roll(turn, each));
  const worth = (it: Roll): number => merit(it.outcome.total, it.outcome.with, it.move.difficulty);
  const picked = move.do === 'tag-team' && move.pick !== undefined ? rolls[move.pick] : undefined;
  const taken = picked ?? rolls.reduce((best, it) => (worth(it) > worth(best) ? it : best));
  for (const each of rolls) turn.events.push({ type: 'rolled', roll: each, taken: each === taken });
  if (move.do === 'tag-team') turn.change(move.rolls[0].who ?? 0, { teamed: true });

  const spoils = taken.move.reaction ? {} : spoilsOf(turn.rules.core, taken.outcome.with);
  for (const { who = 0, attack, clears } of rolls.map((it) => it.move)) {
    for (const [resource, amount] of Object.entries(spoils)) {
      turn.move(who, resource as Resource, amount);
    }
    const ended = [attack && 'hidden', taken.outcome.success && clears];
    const { conditions } = characterAt(turn.table, who);
    turn.change(who, { conditions: conditions.filter((it) => !ended.includes(it)) });
  }
}

function keptOf(dice: readonly Thrown[], keep: 'highest' | 'lowest'): Thrown {
  const sign = keep === 'highest' ? 1 : -1;
  return dice.reduce((best, it) => (sign * it.face > sign * best.face ? it : best));
}

export function gmAttack(turn: Turn, move: GmAttackMove): void {
  const { game } = turn.rules;
  const target = conditionsOf(characterAt(turn.table, move.who));
  const edge = edgeOf(against(move, target));
  const dice = turn.dice(edge === 0 ? 1 : 2, game.gm.die);
  const kept = keptOf(dice, edge < 0 ? 'lowest' : 'highest');
  turn.events.push({ type: 'attacked', move, target, dice, kept, ...gmHit(game, kept.face, move) });
}

export function rollDice(turn: Turn, move: DiceMove): void {
  const { sides, count = 1, modifier = 0, keep, critical } = move;
  const dice = turn.dice(count, sides);
  const kept = keep ? [keptOf(dice, keep)] : dice;
  const extra = critical ? kept.length * sides : 0;
  const total = kept.reduce((sum, die) => sum + die.face, modifier + extra);
  turn.events.push({ type: 'threw', move, dice, kept, extra, total });
}
