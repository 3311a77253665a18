import { valueOf, type Card } from '../../../kit/engine/cards.ts';
import type { Spread, Telling } from '../../../kit/engine/telling.ts';
import { capitalized, counted, listed, theCard } from '../../../kit/engine/words.ts';
import type { Event } from './events.ts';
import { damageOf, type HandOfFourGame } from './rules.ts';
import { holderOf, isFoe, nameOf, type Table } from './table.ts';
import { askText, tellPlayed } from './tell-play.ts';

type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** A telling in the making. */
interface Teller {
  game: HandOfFourGame;
  before: Table;
  events: readonly Event[];
  showsHands: boolean;
  telling: Telling;
}

const SCENES = {
  'combat-began': ['The fight begins', 'Everyone discards, and draws a new hand.'],
  'combat-ended': ['The fight is over', 'The players discard and draw, and initiative is cleared.'],
  'time-passed': ['Time Passes', 'Everyone discards, and draws a new hand.'],
} as const;

function holderName(table: Table, who: number): string {
  return isFoe(table, who) ? 'the GM' : nameOf(table, who);
}

function handSpread(table: Table, who: number, cards: readonly Card[], thing: string): Spread {
  const name = isFoe(table, who) ? 'GM' : table.seats[who]?.name;
  const label = name ? `${name}’s ${thing}` : capitalized(thing);
  return { label, held: true, cards: cards.map((card) => ({ card })) };
}

export function heldSpreads(table: Table, who: number): Spread[] {
  const { hand } = holderOf(table, who);
  return hand.length > 0 ? [handSpread(table, who, hand, 'hand')] : [];
}

function say({ telling }: Teller, sentence: string): void {
  telling.reasons.push(capitalized(sentence));
}

function tellDrew(teller: Teller, { who, hand, wanted }: EventOf<'drew'>): void {
  const { game, before, events, showsHands, telling } = teller;
  const afterJoker = events.some((it) => it.type === 'played');
  if (showsHands) {
    telling.spreads.push(handSpread(before, who, hand, afterJoker ? 'new hand' : 'hand'));
  }
  if (hand.length < wanted) {
    const whose =
      isFoe(before, who) || before.seats[who]?.name ? `${holderName(before, who)}’s` : 'the';
    say(
      teller,
      hand.length > 0
        ? `${whose} deck has only ${counted(hand.length, 'card')} to give.`
        : `${whose} deck is empty.`,
    );
  } else if (isFoe(before, who) && !afterJoker) {
    const peril = wanted - game.gm.hand;
    const why = wanted === game.gm.most ? 'the most allowed' : `${peril} of them for peril`;
    say(teller, `The GM draws ${counted(wanted, 'card')}${peril > 0 ? `, ${why}` : ''}.`);
  }
}

function tellReshuffled(teller: Teller, { who, cause }: EventOf<'reshuffled'>): void {
  const name = holderName(teller.before, who);
  say(
    teller,
    cause === 'joker'
      ? `${name} shuffles hand and discards back into the deck, and draws ${teller.game.hand}.`
      : 'The discards become a new deck, but nothing is drawn from it yet.',
  );
}

function tellInitiative(teller: Teller, { who, from, to, wanted }: EventOf<'initiative'>): void {
  const { before, events, telling } = teller;
  const changes = events.filter((it) => it.type === 'initiative');
  if (changes[0]?.who !== who) return;
  const names = listed(changes.map((it) => nameOf(before, it.who)));
  if (changes.length > 1) say(teller, `${names} are alike, and share the card.`);
  if (wanted < to) say(teller, 'Initiative never falls below 0.');
  if (from === undefined) {
    const text = `${capitalized(names)} ${changes.length > 1 ? 'act' : 'acts'} on ${to}`;
    if (telling.outcome) say(teller, `${text}.`);
    else telling.outcome = { text, tone: 'plain' };
  } else {
    const label = changes.length > 1 ? 'Initiative' : `${capitalized(names)}’s initiative`;
    telling.tallies.push({ label, from, to });
  }
}

function tellDamaged(teller: Teller, { amount }: EventOf<'damaged'>): void {
  const { game, events, telling } = teller;
  const { base, critical } = game.damage;
  const result = events.find((it) => it.type === 'played')?.result;
  if (!result || !telling.outcome) return;
  const plain = damageOf(game, result.total, false);
  const reckoned =
    plain === base - result.total ? `${base} − ${result.total} = ${plain}` : `the least, ${plain}`;
  const times = critical === 2 ? 'doubled' : `times ${critical}`;
  say(teller, `Damage is ${reckoned}${result.exact ? `, ${times} for the critical` : ''}.`);
  telling.outcome.text += ` for ${amount}`;
}

function tellMoved(teller: Teller, { who, to, extra, brokeAway }: EventOf<'moved'>): void {
  const { before, telling } = teller;
  const name = nameOf(before, who);
  const text = `${capitalized(name)} moves to ${before.fight?.zones[to]}`;
  telling.outcome = { text, tone: 'plain' };
  if (brokeAway) say(teller, 'Leaving an engagement costs a card, with no check.');
  if (extra) say(teller, 'Each move after the first costs a card.');
  if (!brokeAway && !extra) say(teller, 'The first move of a turn is free.');
}

function tellFlipped(teller: Teller, { card, ask, result }: EventOf<'flipped'>): void {
  const { telling } = teller;
  telling.spreads.push({ label: 'GM’s flip', cards: [{ card, worth: String(valueOf(card)) }] });
  say(teller, `The GM turns up ${theCard(card)}.`);
  if (!ask) return;
  telling.against = `Yes on ${askText(ask)}`;
  telling.outcome = result.success ? { text: 'Yes', tone: 'good' } : { text: 'No', tone: 'bad' };
}

function tellPassed(teller: Teller, { who }: EventOf<'passed'>): void {
  const name = nameOf(teller.before, who);
  const began = teller.before.fight?.creatures[who]?.turn === 'taking';
  say(teller, began ? `${name}’s turn is over.` : `${name} lets the turn go by.`);
}

function tellEvent(teller: Teller, event: Event): void {
  const { before, showsHands, telling } = teller;
  switch (event.type) {
    case 'played':
      // Initiative follows straight on the deal, which has just shown the hand.
      if (showsHands && event.move.do !== 'initiative') {
        telling.spreads.push(...heldSpreads(before, event.move.by));
      }
      return tellPlayed(before, event, telling);
    case 'flipped':
      return tellFlipped(teller, event);
    case 'drew':
      return tellDrew(teller, event);
    case 'reshuffled':
      return tellReshuffled(teller, event);
    case 'initiative':
      return tellInitiative(teller, event);
    case 'damaged':
      return tellDamaged(teller, event);
    case 'engaged':
      return say(
        teller,
        `${nameOf(before, event.who)} is now engaged with ${nameOf(before, event.by)}.`,
      );
    case 'moved':
      return tellMoved(teller, event);
    case 'passed':
      return tellPassed(teller, event);
    case 'dropped':
      telling.outcome = {
        text: `${capitalized(nameOf(before, event.who))} is out of the fight`,
        tone: 'plain',
      };
      return;
    case 'chase-began':
      telling.outcome = { text: 'The chase is on', tone: 'plain' };
      return say(teller, `It takes ${event.needs} ${event.needs === 1 ? 'success' : 'successes'}.`);
    case 'chased':
      telling.tallies.push({ label: 'Successes', from: event.from, to: event.to });
      if (event.to === event.needs) say(teller, 'That wins the chase.');
      return;
    default: {
      const [text, reason] = SCENES[event.type];
      telling.outcome = { text, tone: 'plain' };
      say(teller, reason);
      if (event.type === 'time-passed' && before.fight) say(teller, 'Initiative carries over.');
    }
  }
}

/** `before` is the table that the move was made on. Without `showsHands`, no secret is told. */
export function tell(
  game: HandOfFourGame,
  before: Table,
  events: readonly Event[],
  { showsHands = false } = {},
): Telling {
  const telling: Telling = { spreads: [], tallies: [], reasons: [] };
  for (const event of events) tellEvent({ game, before, events, showsHands, telling }, event);
  return telling;
}
