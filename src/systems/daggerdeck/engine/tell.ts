import type { Tone } from '../../../kit/engine/tones.ts';
import { modifierOf } from '../../duality/engine/circumstances.ts';
import type { Who } from '../../duality/engine/deck-moves.ts';
import { outcomeName, type Outcome } from '../../duality/engine/outcome.ts';
import { RESOURCE_NAMES } from '../../duality/engine/spoils.ts';
import type { Spread, Tally, Telling } from '../../../kit/engine/telling.ts';
import {
  capitalized,
  counted,
  listed,
  signed,
  sumText,
  theCard,
} from '../../../kit/engine/words.ts';
import type { Event } from './events.ts';
import type { HouseRules } from './house-rules.ts';
import { kingReasons, pairSpread, tellRoll, termsOfTotal } from './tell-roll.ts';
import { holderAt, seatAt, type Table } from './table.ts';

type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** A telling in the making. */
interface Teller {
  rules: HouseRules;
  before: Table;
  showsHands: boolean;
  telling: Telling;
}

function nameOf(table: Table, who: Who): string {
  return who === 'gm' ? 'the GM' : seatAt(table, who).name;
}

/** "Mira's hand" at a table of several, and "Hand" for a lone player. */
function owned(table: Table, who: Who, thing: string): string {
  const name = who === 'gm' ? 'GM' : nameOf(table, who);
  return name ? `${name}’s ${thing}` : capitalized(thing);
}

function handSpread(table: Table, who: Who): Spread[] {
  const cards = holderAt(table, who).hand.map((card) => ({ card }));
  return cards.length > 0 ? [{ label: owned(table, who, 'hand'), held: true, cards }] : [];
}

export function heldSpreads(table: Table, who: Who): Spread[] {
  const cards = holderAt(table, who).hole.map(() => ({}));
  const hole = cards.length > 0 ? [{ label: 'Hole', held: true, cards }] : [];
  return [...handSpread(table, who), ...hole];
}

function toneOf({ with: duality, success }: Outcome, reaction: boolean): Tone {
  if (!reaction || duality === 'critical') return duality;
  if (success === undefined) return 'plain';
  return success ? 'good' : 'bad';
}

function tellRolled(teller: Teller, { roll, taken }: EventOf<'rolled'>, teamed: boolean): void {
  const { rules, before, telling } = teller;
  const { move, outcome } = roll;
  const { spreads, reasons } = tellRoll(rules, roll);
  if (teller.showsHands) {
    telling.spreads.push(...heldSpreads(before, roll.seat));
    if (rules.moves['show-hands'] && !teamed) {
      const others = [...before.seats.keys()].filter((seat) => seat !== roll.seat);
      telling.spreads.push(...others.flatMap((seat) => handSpread(before, seat)));
    }
    if (move.gmCard) telling.spreads.push(...heldSpreads(before, 'gm'));
  }
  const name = nameOf(before, roll.seat);
  if (name && spreads[0] && move.do === 'roll') spreads[0].label = name;
  telling.spreads.push(...spreads);
  if (teamed) {
    const result = `${outcome.total}${outcome.with === 'critical' ? ', a critical' : ` with ${RESOURCE_NAMES[outcome.with]}`}`;
    telling.reasons.push(`${name} rolls ${result}${taken ? ', and both take that result' : ''}.`);
  }
  if (!taken) return;

  telling.reasons.push(...reasons);
  const modifier = modifierOf(move);
  if (move.experiences?.length) {
    telling.reasons.push(`With Experience, the modifier is ${signed(modifier)}.`);
  }
  if (outcome.with === 'critical' && outcome.total < (move.difficulty ?? -Infinity)) {
    telling.reasons.push('A critical succeeds whatever its total.');
  }
  if (move.reaction)
    telling.reasons.push('A reaction gives no Hope or Fear, and clears no Stress.');
  telling.sum = sumText(termsOfTotal(roll));
  if (move.difficulty !== undefined) telling.against = `Difficulty ${move.difficulty}`;
  telling.outcome = {
    text: outcomeName(outcome, move.reaction),
    tone: toneOf(outcome, move.reaction ?? false),
  };
}

function tellDice({ telling }: Teller, { move, dice, counted, total }: EventOf<'drew-dice'>): void {
  const { sides, count = 1, modifier = 0, keep } = move;
  const cards = dice.flatMap((die) =>
    die.cards.map((card, at) =>
      at < die.cards.length - 1
        ? { card, spent: true }
        : { card, worth: String(die.face), spent: !counted.includes(die) },
    ),
  );
  const name = `${count > 1 ? count : ''}d${sides}`;
  telling.spreads.push({ label: name, cards });
  const skipped = dice.flatMap((die) => die.cards.slice(0, -1));
  if (skipped.length > 0) {
    const are = skipped.length > 1 ? 'are' : 'is';
    telling.reasons.push(`${capitalized(listed(skipped.map(theCard)))} ${are} passed over.`);
  }
  const faces = dice.flatMap((die) =>
    die.cards.slice(-1).map((it) => `${theCard(it)} is ${die.face}`),
  );
  telling.reasons.push(`On a d${sides}, ${listed(faces)}.`);
  if (keep) telling.reasons.push(`Only the ${keep} counts.`);
  const terms = [...counted.map((die) => die.face), ...(modifier ? [modifier] : [])];
  if (terms.length > 1) telling.sum = sumText(terms);
  telling.outcome = {
    text: `${total} on ${name}${modifier ? signed(modifier) : ''}`,
    tone: 'plain',
  };
}

function tellRiskedAll({ rules, telling }: Teller, event: EventOf<'risked-all'>): void {
  const [text, reason] = {
    critical: ['Clear everything', 'The values match, so all HP and Stress are cleared.'],
    hope: [
      `Stay up and clear ${event.cleared}`,
      `The higher card is red, so ${event.cleared} is shared between clearing HP and Stress.`,
    ],
    fear: ['The character dies', 'The higher card is black.'],
  }[event.reading.with] as [string, string];
  telling.spreads.push(pairSpread('Risk It All', event.pair));
  telling.reasons.push(...kingReasons(rules, event.pair), reason);
  telling.outcome = { text, tone: event.reading.with };
}

function tellMoved({ before, telling }: Teller, event: EventOf<'moved'>): void {
  const { who, resource, from, to, wanted } = event;
  const name = RESOURCE_NAMES[resource];
  const label = who === 'gm' ? name : owned(before, who, name);
  if (wanted > 0 && to - from < wanted) telling.reasons.push(`${label} can’t go above ${to}.`);
  if (from === to) return;
  // A cost and then a gain stay apart, since together they could look like nothing.
  const earlier = telling.tallies.findLast((it) => it.label === label);
  const tone: Tally['tone'] = resource === 'stress' ? 'plain' : resource;
  if (earlier && earlier.to > earlier.from === to > from) earlier.to = to;
  else telling.tallies.push({ label, from, to, tone });
}

function tellDealt({ before, showsHands, telling }: Teller, event: EventOf<'dealt'>): void {
  const { who, hand, hole, replaced } = event;
  const name = nameOf(before, who);
  const andHole = hole ? `, then ${counted(hole, 'Hole card')}` : '';
  const dealt = `a new hand of ${hand.length}${andHole}`;
  telling.reasons.push(
    name ? `${capitalized(name)} is dealt ${dealt}.` : `The hand is empty, so deal ${dealt}.`,
  );
  if (replaced.length > 0) {
    const are = replaced.length > 1 ? 'are' : 'is';
    telling.reasons.push(
      `${capitalized(listed(replaced.map(theCard)))} ${are} replaced in the deal.`,
    );
  }
  if (showsHands && who !== 'gm') {
    const cards = hand.map((card) => ({ card }));
    telling.spreads.push({ label: owned(before, who, 'next hand'), held: true, cards });
  }
}

function tellEvent(teller: Teller, event: Event, teamed: boolean): unknown {
  const { reasons } = teller.telling;
  switch (event.type) {
    case 'paid': {
      const name = capitalized(nameOf(teller.before, event.who));
      const price = `${event.amount} ${RESOURCE_NAMES[event.resource]}`;
      return reasons.push(
        name
          ? `${name} pays ${price} for ${event.bought}.`
          : `${capitalized(event.bought)} ${event.bought.endsWith('s') ? 'cost' : 'costs'} ${price}.`,
      );
    }
    case 'moved':
      return tellMoved(teller, event);
    case 'reshuffled':
      return reasons.push('The deck runs out, so the discards are shuffled into a new one.');
    case 'gathered':
      return reasons.push('Deck and discards are both empty, so every hand is shuffled back in.');
    case 'rolled':
      return tellRolled(teller, event, teamed);
    case 'drew-dice':
      return tellDice(teller, event);
    case 'risked-all':
      return tellRiskedAll(teller, event);
    case 'dealt':
      return tellDealt(teller, event);
    case 'new-night':
      return reasons.push('A new game night begins, and everyone may start a Tag Team again.');
  }
}

/** `before` is the table that the move was made on. Without `showsHands`, no secret is told. */
export function tell(
  rules: HouseRules,
  before: Table,
  events: readonly Event[],
  { showsHands = false } = {},
): Telling {
  const telling: Telling = { spreads: [], tallies: [], reasons: [] };
  const teamed = events.filter((event) => event.type === 'rolled').length > 1;
  for (const event of events) tellEvent({ rules, before, showsHands, telling }, event, teamed);
  return telling;
}
