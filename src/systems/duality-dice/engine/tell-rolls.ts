import type { Tone } from '../../../kit/engine/tones.ts';
import { edgeOf, modifierOf, type Circumstances } from '../../duality/engine/circumstances.ts';
import { outcomeName } from '../../duality/engine/outcome.ts';
import type { Telling } from '../../../kit/engine/telling.ts';
import { capitalized, signed, sumText } from '../../../kit/engine/words.ts';
import type { EventOf, Roll } from './events.ts';
import { against, circumstancesOf } from './moves.ts';
import { pairCause, pairSpreads, passedOver, readings, spreadOf } from './shown.ts';
import { characterAt, type Condition, type Table } from './table.ts';

export type Told = Partial<Omit<Telling, 'tallies'>>;

function edgeReasons(call: Circumstances, target: readonly Condition[] = []): string[] {
  return [
    target.includes('vulnerable') && 'A Vulnerable target gives advantage.',
    target.includes('hidden') && 'A Hidden target gives disadvantage.',
    call.advantage &&
      call.disadvantage &&
      `Advantage and disadvantage cancel${edgeOf(call) ? ' one for one' : ''}.`,
  ].filter((reason) => typeof reason === 'string');
}

function tellBonus({ move, own, helpers }: Roll): Required<Pick<Told, 'spreads' | 'reasons'>> {
  const call = circumstancesOf(move);
  const edge = edgeOf(call);
  const rivals = [...(own && edge > 0 ? [own] : []), ...helpers];
  const [best] = rivals.toSorted((one, other) => other.face - one.face);
  const lay = (label: string, dice: typeof helpers, sign: number): Telling['spreads'] => {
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
  if (own && edge < 0) reasons.push(`Disadvantage takes off ${own.face}.`);
  if (best) {
    const cause = best === own ? 'Advantage' : 'The help';
    const subject = rivals.length > 1 ? 'Only the best bonus counts, and it' : cause;
    reasons.push(`${subject} adds ${best.face}.`);
  }
  const name = edge > 0 ? 'Advantage' : 'Disadvantage';
  return { spreads: [...lay(name, mine, edge), ...lay('Help', helpers, 1)], reasons };
}

function toneOf({ move, outcome }: Roll): Tone {
  if (!move.reaction || outcome.with === 'critical') return outcome.with;
  return outcome.success === undefined ? 'plain' : outcome.success ? 'good' : 'bad';
}

export function tellRolled(before: Table, { roll, taken }: EventOf<'rolled'>, team: boolean): Told {
  const { move, pair, outcome } = roll;
  const { name } = characterAt(before, move.who);
  const bonus = tellBonus(roll);
  const spreads = [...pairSpreads(pair, team ? name : undefined), ...bonus.spreads];
  const critical = outcome.with === 'critical';
  const duality = critical ? 'a critical' : `with ${capitalized(outcome.with)}`;
  const result = `${name} rolls ${outcome.total}${critical ? ',' : ''} ${duality}`;
  if (!taken) return { spreads, reasons: [`${result}.`] };

  const reasons = passedOver(pair.dice);
  if (team) reasons.push(`${result}, and both take that result.`);
  else if (critical || !move.reaction) {
    reasons.push(`${pairCause(pair)}, so the roll is ${duality}.`);
  }
  reasons.push(...bonus.reasons);
  const modifier = modifierOf(move);
  if (move.experiences?.length) {
    reasons.push(`With Experience, the modifier is ${signed(modifier)}.`);
  }
  if (critical && outcome.total < (move.difficulty ?? -Infinity)) {
    reasons.push('A critical succeeds whatever its total.');
  }
  if (move.reaction) reasons.push('A reaction gives no Hope or Fear, and clears no Stress.');
  return {
    spreads,
    reasons,
    sum: sumText([...pair.dice.map((it) => it.face), ...[roll.bonus, modifier].filter(Boolean)]),
    ...(move.difficulty !== undefined && { against: `Difficulty ${move.difficulty}` }),
    outcome: { text: outcomeName(outcome, move.reaction), tone: toneOf(roll) },
  };
}

export function tellAttacked(event: EventOf<'attacked'>): Told {
  const { move, target, dice, kept, critical, hit } = event;
  const call = against(move, target);
  const reasons = [...edgeReasons(call, target), ...readings(dice)];
  if (dice.length > 1) reasons.push(`The GM keeps the ${edgeOf(call) > 0 ? 'higher' : 'lower'}.`);
  if (critical) reasons.push(`A natural ${kept.face} always hits, for critical damage.`);
  const pieces = dice.map((die) => ({ die, spent: die !== kept }));
  return {
    spreads: [spreadOf(`GM’s d${kept.sides}`, pieces)],
    reasons,
    sum: sumText([kept.face, ...(move.modifier ? [move.modifier] : [])]),
    against: `Evasion ${move.evasion}`,
    outcome: critical
      ? { text: 'Critical hit', tone: 'critical' }
      : { text: hit ? 'Hit' : 'Miss', tone: hit ? 'bad' : 'good' },
  };
}

export function tellThrew({ move, dice, kept, extra, total }: EventOf<'threw'>): Told {
  const { sides, modifier = 0, keep, critical } = move;
  const name = `${dice.length > 1 ? dice.length : ''}d${sides}`;
  const reasons = readings(dice);
  if (keep && dice.length > 1) reasons.push(`Only the ${keep} counts.`);
  if (critical) reasons.push(`A critical adds ${extra}, the most that the dice could show.`);
  const terms = [...kept.map((die) => die.face), ...[modifier, extra].filter(Boolean)];
  const pieces = dice.map((die) => ({ die, spent: !kept.includes(die) }));
  const shown = sumText([total]);
  return {
    spreads: [spreadOf(name, pieces)],
    reasons,
    ...(terms.length > 1 && { sum: sumText(terms) }),
    outcome: critical
      ? { text: `${shown} critical damage`, tone: 'critical' }
      : { text: `A roll of ${shown}`, tone: 'plain' },
  };
}
