import { theCard } from '../../../kit/engine/card-names.ts';
import { valueOf, type Card } from '../../../kit/engine/cards.ts';
import {
  labelled,
  told,
  toldOutcome,
  type Draft,
  type Spread,
  type Telling,
} from '../../../kit/engine/telling.ts';
import type { Message } from '../../../kit/messages/message.ts';
import type { Event } from './events.ts';
import { damageOf, type HandOfFourGame } from './rules.ts';
import { holderOf, isFoe, namedAt, type Table } from './table.ts';
import { namedAsk, namedResult, tellPlayed } from './tell-play.ts';
import { say } from './words/index.ts';

type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

/** A telling in the making. */
interface Teller {
  game: HandOfFourGame;
  before: Table;
  events: readonly Event[];
  showsHands: boolean;
  telling: Draft;
}

const SCENES = {
  'combat-began': ['combatBegan', 'newHands'],
  'combat-ended': ['combatEnded', 'afterCombat'],
  'time-passed': ['timePassed', 'newHands'],
} as const;

function namedHolder(table: Table, who: number): Message {
  return isFoe(table, who) ? say.message('theGm') : namedAt(table, who);
}

function handSpread(table: Table, who: number, cards: readonly Card[], fresh = false): Spread {
  const name = isFoe(table, who) ? say.message('gm') : (table.seats[who]?.name ?? '');
  const label = say.message(fresh ? 'newHand' : 'hand', { name, named: name !== '' });
  return { ...labelled(label), held: true, cards: cards.map((card) => ({ card })) };
}

export function heldSpreads(table: Table, who: number): Spread[] {
  const { hand } = holderOf(table, who);
  return hand.length > 0 ? [handSpread(table, who, hand)] : [];
}

function explain({ telling }: Teller, reason: Message): void {
  telling.reasons.push(reason);
}

function conclude({ telling }: Teller, outcome: Message): void {
  telling.outcome = toldOutcome(outcome, 'plain');
}

function tellDrew(teller: Teller, { who, hand, wanted }: EventOf<'drew'>): void {
  const { game, before, events, showsHands, telling } = teller;
  const afterJoker = events.some((it) => it.type === 'played');
  if (showsHands) telling.spreads.push(handSpread(before, who, hand, afterJoker));
  if (hand.length < wanted) {
    const named = isFoe(before, who) || Boolean(before.seats[who]?.name);
    const name = namedHolder(before, who);
    explain(teller, say.message('shortDeck', { name, named, count: hand.length }));
  } else if (isFoe(before, who) && !afterJoker) {
    const peril = Math.max(0, wanted - game.gm.hand);
    explain(
      teller,
      say.message('gmDraws', { count: wanted, peril, most: wanted === game.gm.most }),
    );
  }
}

function tellReshuffled(teller: Teller, { who, cause }: EventOf<'reshuffled'>): void {
  const name = namedHolder(teller.before, who);
  explain(
    teller,
    cause === 'joker'
      ? say.message('jokerShuffle', { name, count: teller.game.hand })
      : say.message('reshuffled'),
  );
}

function tellInitiative(teller: Teller, { who, from, to, wanted }: EventOf<'initiative'>): void {
  const { before, events, telling } = teller;
  const changes = events.filter((it) => it.type === 'initiative');
  if (changes[0]?.who !== who) return;
  const names = changes.map((it) => namedAt(before, it.who));
  const count = names.length;
  if (count > 1) explain(teller, say.message('alike', { names }));
  if (wanted < to) explain(teller, say.message('initiativeFloor'));
  if (from === undefined) {
    const values = { names, count, initiative: to };
    if (telling.outcome) explain(teller, say.message('alsoActsOn', values));
    else conclude(teller, say.message('actsOn', values));
  } else
    telling.tallies.push({ ...labelled(say.message('initiative', { names, count })), from, to });
}

function tellDamaged(teller: Teller, { amount }: EventOf<'damaged'>): void {
  const { game, events, telling } = teller;
  const { base, critical: times } = game.damage;
  const played = events.find((it) => it.type === 'played');
  if (!played || !telling.outcome) return;
  const { total, exact } = played.result;
  const damage = damageOf(game, total, false);
  const least = damage !== base - total;
  explain(teller, say.message('damage', { least, base, total, damage, exact, times }));
  const outcome = namedResult(played.move.do, played.result);
  telling.outcome = toldOutcome(say.message('damaging', { outcome, amount }), telling.outcome.tone);
}

function tellMoved(teller: Teller, { who, to, extra, brokeAway }: EventOf<'moved'>): void {
  const { before } = teller;
  const zone = before.fight?.zones[to] ?? '';
  conclude(teller, say.message('movesTo', { name: namedAt(before, who), zone }));
  if (brokeAway) explain(teller, say.message('brokeAway'));
  if (extra) explain(teller, say.message('extraMove'));
  if (!brokeAway && !extra) explain(teller, say.message('freeMove'));
}

function tellFlipped(teller: Teller, { card, ask, result }: EventOf<'flipped'>): void {
  const { telling } = teller;
  telling.spreads.push({
    ...labelled(say.message('flip')),
    cards: [{ card, worth: String(valueOf(card)) }],
  });
  explain(teller, say.message('flipped', { card: theCard(card) }));
  if (!ask) return;
  telling.against = say.message('yesOn', { ask: namedAsk(ask) });
  const { success } = result;
  telling.outcome = toldOutcome(say.message(success ? 'yes' : 'no'), success ? 'good' : 'bad');
}

function tellPassed(teller: Teller, { who }: EventOf<'passed'>): void {
  const name = namedAt(teller.before, who);
  const began = teller.before.fight?.creatures[who]?.turn === 'taking';
  explain(teller, say.message(began ? 'turnOver' : 'turnPassed', { name }));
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
    case 'engaged': {
      const [name, other] = [namedAt(before, event.who), namedAt(before, event.by)];
      return explain(teller, say.message('engaged', { name, other }));
    }
    case 'moved':
      return tellMoved(teller, event);
    case 'passed':
      return tellPassed(teller, event);
    case 'dropped':
      return conclude(teller, say.message('dropped', { name: namedAt(before, event.who) }));
    case 'chase-began':
      conclude(teller, say.message('chaseBegan'));
      return explain(teller, say.message('chaseTakes', { needs: event.needs }));
    case 'chased':
      telling.tallies.push({
        ...labelled(say.message('successes')),
        from: event.from,
        to: event.to,
      });
      if (event.to === event.needs) explain(teller, say.message('chaseWon'));
      return;
    default: {
      const [outcome, reason] = SCENES[event.type];
      conclude(teller, say.message(outcome));
      explain(teller, say.message(reason));
      if (event.type === 'time-passed' && before.fight) explain(teller, say.message('carriesOver'));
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
  const telling: Draft = { spreads: [], tallies: [], reasons: [] };
  for (const event of events) tellEvent({ game, before, events, showsHands, telling }, event);
  return told(telling);
}
