import { countRound } from '../../../kit/engine/card-dice.ts';
import { isKing, isRed, valueOf, type Card } from '../../../kit/engine/cards.ts';
import { edgeOf, modifierOf } from '../../duality/engine/circumstances.ts';
import type { Duality } from '../../duality/engine/outcome.ts';
import type { ShownCard, Spread } from '../../../kit/engine/telling.ts';
import { capitalized, listed, signed, theCard } from '../../../kit/engine/words.ts';
import type { Laid, Roll } from './events.ts';
import type { HouseRules } from './house-rules.ts';
import { pairOn, termsOf } from './pair.ts';

export interface Told {
  spreads: Spread[];
  reasons: string[];
}

const WITH = { hope: 'Hope', fear: 'Fear' };

/** The Kings of `laid` are spent, and `marks` go on the card that counts. */
function shown(laid: Laid, marks: Omit<ShownCard, 'card'> = {}): ShownCard[] {
  return laid.cards.map((card) =>
    isKing(card) ? { card, spent: true, sideways: marks.sideways } : { card, ...marks },
  );
}

function worth(laid: Laid): string {
  return String(valueOf(laid.counts));
}

export function kingReasons({ game }: HouseRules, laid: readonly (Laid | undefined)[]): string[] {
  return laid.flatMap((it) => {
    const kings = it?.cards.filter(isKing) ?? [];
    if (!it || kings.length === 0) return [];
    const subject = capitalized(listed(kings.map(theCard)));
    if (game.kings !== 'set-aside') {
      return `${subject} ${kings.length > 1 ? 'take' : 'takes'} ${theCard(it.counts)} as a stand-in.`;
    }
    const are = kings.length > 1 ? 'are' : 'is';
    return `${subject} ${are} set aside, and ${theCard(it.counts)} is drawn instead.`;
  });
}

function highest(cards: readonly Card[]): Card | undefined {
  return cards.toSorted((one, other) => valueOf(other) - valueOf(one))[0];
}

export function pairSpread(label: string, pair: readonly Laid[]): Spread {
  const top = Math.max(...pair.map((it) => valueOf(it.counts)));
  const cards = pair.flatMap((it) =>
    shown(it, { worth: worth(it), decides: valueOf(it.counts) === top }),
  );
  return { label, cards };
}

function pairReason(pair: readonly Laid[], duality: Duality): string {
  const cards = pair.map((it) => it.counts);
  const higher = highest(cards);
  if (duality === 'critical' || !higher) return 'The values match, so the roll is a critical.';
  const color = isRed(higher) ? 'red' : 'black';
  const cause = cards.every((card) => isRed(card) === isRed(higher))
    ? `Both cards are ${color}`
    : `The higher card, ${theCard(higher)}, is ${color}`;
  return `${cause}, so the roll is with ${WITH[duality]}.`;
}

function tellTwo({ laid, reading }: Roll): Told {
  const kept = reading.kept ?? 'left';
  const returned = pairOn(kept === 'left' ? 'right' : 'left', laid);
  const spreads = [
    pairSpread('Chosen', pairOn(kept, laid)),
    { label: 'Back to hand', cards: returned.flatMap((it) => shown(it)) },
  ];
  const back = listed(returned.map((it) => theCard(it.counts)));
  return {
    spreads: kept === 'left' ? spreads : spreads.reverse(),
    reasons: [
      `The ${kept} pair is the roll, and ${back} go to the hand.`,
      pairReason(pairOn(kept, laid), reading.with),
    ],
  };
}

function riskReasons(rules: HouseRules, { move, laid, reading }: Roll): string[] {
  const { risk, loss } = termsOf(rules, move);
  if (!risk) return ['A double is a critical.'];
  const turned = laid.slice(1).map((it) => it.counts);
  const values = turned.map(valueOf);
  const [found, bar] =
    risk.lost === 'sum-higher'
      ? [values.reduce((sum, value) => sum + value, 0), reading.sum]
      : [Math.max(...values), reading.sum / 2];
  const subject = risk.lost === 'sum-higher' ? 'The risk comes to' : 'The highest risk card is';
  const verb = found > bar ? 'beats' : found === bar ? 'only ties' : 'is under';
  const test = `${subject} ${found}, which ${verb} the double’s ${bar}`;
  if (reading.with === 'critical') return [`${test}, so the critical holds.`];
  const lost = `${test}, so the critical is lost.`;
  if (loss !== 'risk-cards') return [lost, 'The total stands, with Fear.'];
  return [lost, `The total stands, and the risk cards’ colors make it ${WITH[reading.with]}.`];
}

function tellDouble(rules: HouseRules, roll: Roll): Told {
  const spreads = roll.laid.slice(0, 1).map((it) => ({
    label: 'Double',
    cards: shown(it, { worth: it.cards.some(isKing) ? `${worth(it)}×2` : worth(it) }),
  }));
  const risk = roll.laid.slice(1).flatMap((it) => shown(it, { worth: worth(it) }));
  if (risk.length > 0) spreads.push({ label: 'Risk', cards: risk });
  return { spreads, reasons: riskReasons(rules, roll) };
}

function tellSideways({ core }: HouseRules, roll: Roll): Told {
  const { move, sideways, overrule, helpers } = roll;
  const edge = edgeOf(move);
  const face = (it: Laid): number => countRound(it.counts, core.advantage.die);
  const own = overrule ?? sideways;
  const rivals = [...(own && edge > 0 ? [own] : []), ...helpers];
  const best = rivals.toSorted((one, other) => face(other) - face(one))[0];
  const cardsOf = (it: Laid, sign: number): ShownCard[] =>
    shown(it, {
      sideways: true,
      worth: signed(sign * face(it)),
      spent: it !== best && !(it === own && edge < 0),
    });

  const told: Told = { spreads: [], reasons: [] };
  const name = edge > 0 ? 'Advantage' : 'Disadvantage';
  if (sideways) told.spreads.push({ label: name, cards: cardsOf(sideways, edge) });
  if (overrule) told.spreads.push({ label: 'GM’s card', cards: cardsOf(overrule, edge) });
  if (helpers.length > 0) {
    told.spreads.push({ label: 'Help', cards: helpers.flatMap((it) => cardsOf(it, 1)) });
  }

  const counts = (it: Laid, sign: number): string => {
    const value = valueOf(it.counts);
    const round = value === face(it) ? '' : ` (${value} − ${value - face(it)})`;
    return `${theCard(it.counts)} ${sign > 0 ? 'adds' : 'takes off'} ${face(it)}${round}.`;
  };
  if (move.advantage && move.disadvantage) {
    told.reasons.push(`Advantage and disadvantage cancel${edge ? ' one for one' : ''}.`);
  }
  if (sideways && overrule) told.reasons.push(`The GM plays over ${theCard(sideways.counts)}.`);
  if (own && edge < 0) told.reasons.push(`For disadvantage, ${counts(own, -1)}`);
  if (best) {
    const cause = best === own ? 'For advantage,' : 'For the help,';
    told.reasons.push(
      `${rivals.length > 1 ? 'Only the best bonus counts:' : cause} ${counts(best, 1)}`,
    );
  }
  return told;
}

export function tellRoll(rules: HouseRules, roll: Roll): Told {
  const { move, laid, reading } = roll;
  let pair: Told;
  if (move.do === 'play-two') pair = tellTwo(roll);
  else if (move.do === 'play-double') pair = tellDouble(rules, roll);
  else {
    const label = move.play?.length ? 'Played, drawn' : 'Drawn';
    pair = { spreads: [pairSpread(label, laid)], reasons: [pairReason(laid, reading.with)] };
  }
  const sideways = tellSideways(rules, roll);
  return {
    spreads: [...pair.spreads, ...sideways.spreads],
    reasons: [
      ...kingReasons(rules, laid),
      ...pair.reasons,
      ...kingReasons(rules, [roll.sideways, roll.overrule, ...roll.helpers]),
      ...sideways.reasons,
    ],
  };
}

/** The numbers that add up to a roll's total, in the order that they are read off the table. */
export function termsOfTotal({ move, laid, reading, bonus }: Roll): number[] {
  const pair = reading.kept ? pairOn(reading.kept, laid) : laid;
  const values =
    move.do === 'play-double'
      ? [reading.sum / 2, reading.sum / 2]
      : pair.map((it) => valueOf(it.counts));
  return [...values, ...[bonus, modifierOf(move)].filter((term) => term !== 0)];
}
