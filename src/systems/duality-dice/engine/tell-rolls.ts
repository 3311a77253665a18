import type { Message } from '../../../kit/messages/message.ts';
import { edgeOf, modifierOf, type Circumstances } from '../../duality/engine/circumstances.ts';
import { asIs, toldOutcome, type Draft } from '../../../kit/engine/telling.ts';
import { signed, sumText } from '../../../kit/engine/words.ts';
import { namedResource } from '../../duality/engine/spoils.ts';
import {
  cancelling,
  closingReasons,
  namedDice,
  passedOver,
  teamReason,
  tellOutcome,
} from '../../duality/engine/tell-roll.ts';
import { say as common } from '../../duality/engine/words/index.ts';
import type { EventOf, Roll } from './events.ts';
import { against, circumstancesOf } from './moves.ts';
import { pairCause, pairSpreads, readings, spreadOf } from './shown.ts';
import { characterAt, type Condition, type Table } from './table.ts';
import { say } from './words/index.ts';

export type Told = Partial<Omit<Draft, 'tallies'>>;

function edgeReasons(call: Circumstances, target: readonly Condition[] = []): Message[] {
  return [
    ...(target.includes('vulnerable') ? [say.message('vulnerableTarget')] : []),
    ...(target.includes('hidden') ? [say.message('hiddenTarget')] : []),
    ...cancelling(call),
  ];
}

function tellBonus({ move, own, helpers }: Roll): Required<Pick<Told, 'spreads' | 'reasons'>> {
  const call = circumstancesOf(move);
  const edge = edgeOf(call);
  const rivals = [...(own && edge > 0 ? [own] : []), ...helpers];
  const [best] = rivals.toSorted((one, other) => other.face - one.face);
  const lay = (label: Message, dice: typeof helpers, sign: number): Draft['spreads'] => {
    const pieces = dice.map((die) => ({
      die,
      sideways: true,
      worth: signed(sign * die.face),
      spent: sign > 0 && die !== best,
    }));
    return pieces.length > 0 ? [spreadOf(label, pieces)] : [];
  };
  const mine = own ? [own] : [];
  const reasons = [...edgeReasons(call, move.target), ...readings([...mine, ...helpers])];
  if (own && edge < 0) reasons.push(say.message('takesOff', { face: own.face }));
  if (best) {
    const cause = rivals.length > 1 ? 'best' : best === own ? 'own' : 'help';
    reasons.push(say.message('adds', { cause, face: best.face }));
  }
  const name = common.message(edge > 0 ? 'advantage' : 'disadvantage');
  return {
    spreads: [...lay(name, mine, edge), ...lay(common.message('help'), helpers, 1)],
    reasons,
  };
}

export function tellRolled(before: Table, { roll, taken }: EventOf<'rolled'>, team: boolean): Told {
  const { move, pair, outcome } = roll;
  const { name } = characterAt(before, move.who);
  const bonus = tellBonus(roll);
  const spreads = [...pairSpreads(pair, team ? name : undefined), ...bonus.spreads];
  if (!taken) return { spreads, reasons: [teamReason(name, outcome, taken)] };

  const reasons = passedOver(pair.dice);
  const cause = pairCause(pair);
  if (team) reasons.push(teamReason(name, outcome, taken));
  else if (outcome.with === 'critical') reasons.push(say.message('soCritical', { cause }));
  else if (!move.reaction)
    reasons.push(say.message('soWith', { cause, resource: namedResource(outcome.with) }));
  const added = [roll.bonus, modifierOf(move)].filter(Boolean);
  const { difficulty } = move;
  return {
    spreads,
    reasons: [...reasons, ...bonus.reasons, ...closingReasons(move, outcome)],
    sum: asIs(sumText([...pair.dice.map((it) => it.face), ...added])),
    ...(difficulty !== undefined && { against: common.message('difficulty', { difficulty }) }),
    outcome: tellOutcome(outcome, move.reaction),
  };
}

export function tellAttacked(event: EventOf<'attacked'>): Told {
  const { move, target, dice, kept, critical, hit } = event;
  const call = against(move, target);
  const reasons = [...edgeReasons(call, target), ...readings(dice)];
  if (dice.length > 1) reasons.push(say.message('gmKeeps', { higher: edgeOf(call) > 0 }));
  if (critical) reasons.push(say.message('natural', { face: kept.face }));
  const pieces = dice.map((die) => ({ die, spent: die !== kept }));
  return {
    spreads: [spreadOf(say.message('gmDie', { sides: kept.sides }), pieces)],
    reasons,
    sum: asIs(sumText([kept.face, ...(move.modifier ? [move.modifier] : [])])),
    against: say.message('evasion', { evasion: move.evasion }),
    outcome: critical
      ? toldOutcome(say.message('criticalHit'), 'critical')
      : toldOutcome(say.message(hit ? 'hit' : 'miss'), hit ? 'bad' : 'good'),
  };
}

export function tellThrew({ move, dice, kept, extra, total }: EventOf<'threw'>): Told {
  const { sides, modifier = 0, keep, critical } = move;
  const reasons = readings(dice);
  if (keep && dice.length > 1) reasons.push(common.message('kept', { keep }));
  if (critical) reasons.push(say.message('criticalAdds', { extra }));
  const terms = [...kept.map((die) => die.face), ...[modifier, extra].filter(Boolean)];
  const pieces = dice.map((die) => ({ die, spent: !kept.includes(die) }));
  const shown = sumText([total]);
  return {
    spreads: [spreadOf(namedDice(sides, dice.length), pieces)],
    reasons,
    ...(terms.length > 1 && { sum: asIs(sumText(terms)) }),
    outcome: critical
      ? toldOutcome(say.message('criticalDamage', { total: shown }), 'critical')
      : toldOutcome(say.message('rollOf', { total: shown }), 'plain'),
  };
}
