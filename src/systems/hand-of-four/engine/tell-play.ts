import { namedSuit, theCard } from '../../../kit/engine/card-names.ts';
import {
  asIs,
  labelled,
  toldOutcome,
  type Draft,
  type ShownCard,
  type Spread,
  type ToldOutcome,
} from '../../../kit/engine/telling.ts';
import { signed, sumText } from '../../../kit/engine/words.ts';
import type { Message } from '../../../kit/messages/message.ts';
import { addendsOf, worthOf, type Ask, type Laid, type Result } from './check.ts';
import type { Event } from './events.ts';
import type { CardMove } from './moves.ts';
import { creatureAt, namedAt, type Table } from './table.ts';
import { say } from './words/index.ts';

type Played = Extract<Event, { type: 'played' }>;

/** "10, spades or a royal". */
export function namedAsk({ target, suit, royal }: Ask): Message {
  const ways = [target, suit && namedSuit(suit), royal ? say.message('aRoyal') : undefined];
  return say.message('asked', { ways: { or: ways.filter((way) => way !== undefined) } });
}

export function namedResult(kind: CardMove['do'], result: Result): Message {
  const { success, exact, boon, mishap } = result;
  const attack = kind === 'attack';
  if (!success) return say.message('failure', { attack, mishap });
  return attack ? say.message('hit', { exact }) : say.message('success', { exact, boon });
}

export function outcomeOf(kind: CardMove['do'], result: Result): ToldOutcome {
  const tone = !result.success ? 'bad' : result.exact ? 'critical' : 'good';
  return toldOutcome(namedResult(kind, result), tone);
}

function spreadsOf({ move, laid, result }: Played, bare: boolean, adds: boolean): Spread[] {
  const bySuit = result.met.some((it) => it !== 'target');
  const cards = laid.terms.map((term, at): ShownCard => {
    if (result.joker || bare) return { card: term.card, decides: term.card === 'JOKER' };
    const worth = at === 0 && !adds ? String(worthOf(term)) : signed(worthOf(term));
    return { card: term.card, worth, decides: at === 0 && bySuit };
  });
  const spreads: Spread[] =
    cards.length > 0 ? [{ ...labelled(say.message('laid', { move: move.do })), cards }] : [];
  if (!laid.push) return spreads;
  const { card, sign } = laid.push;
  const worth = card && card !== 'JOKER' ? signed(worthOf({ card, sign })) : undefined;
  const pushed = card ? [{ card, worth, decides: card === 'JOKER' }] : [];
  return [...spreads, { ...labelled(say.message('pushed')), cards: pushed }];
}

function layingReasons({ adjust, push }: Laid): Message[] {
  const reasons = adjust
    ? [say.message('adjusted', { down: adjust < 0, amount: Math.abs(adjust) })]
    : [];
  if (push?.card) reasons.push(say.message('pushTurnsUp', { card: theCard(push.card) }));
  else if (push) reasons.push(say.message('emptyPush'));
  return reasons;
}

/** How the cards stood against each thing that was asked. */
function findingsOf({ laid, ask, result }: Played): Message[] {
  const { target, suit, royal } = ask;
  const { met, exact } = result;
  const standing = exact ? 'exact' : met.includes('target') ? 'met' : 'short';
  const total =
    target !== undefined &&
    say.message('totalIs', { standing, total: sumText([result.total]), target });
  const kinds = [
    ...(suit ? [say.message('isSuit', { met: met.includes('suit'), suit })] : []),
    ...(royal ? [say.message('isRoyal', { met: met.includes('royal') })] : []),
  ];
  const card = kinds.length > 0 && say.message('cardIs', { several: laid.terms.length > 1, kinds });
  if (total && card) return [say.message('checkedBoth', { total, card })];
  const finding = total || card;
  return finding ? [say.message('checked', { finding })] : [];
}

function checkReasons(played: Played): Message[] {
  const { move, result } = played;
  const { exact, boon, mishap } = result;
  const reasons = findingsOf(played);
  if (exact && move.do !== 'attack') reasons.push(say.message('bonus'));
  if (boon) reasons.push(say.message('boon'));
  if (mishap) reasons.push(say.message('mishap'));
  return reasons;
}

/** Adds the cards of one play to a telling, with what they came to. */
export function tellPlayed(before: Table, played: Played, telling: Draft): void {
  const { move, laid, ask, result } = played;
  const opposed = Object.keys(ask).length > 0;
  const bare = move.do === 'move' || (move.do === 'spend' && addendsOf(laid).length === 1);
  const earlier = move.do === 'initiative' ? creatureAt(before, move.by).initiative : undefined;
  telling.spreads.push(...spreadsOf(played, bare, earlier !== undefined));
  telling.reasons.push(...layingReasons(laid));

  if (result.joker) {
    telling.outcome = outcomeOf(move.do, result);
    telling.reasons.push(say.message('joker'));
    if (move.do === 'defend') telling.reasons.push(say.message('initiativeStays'));
    return;
  }
  const addends = [...(earlier === undefined ? [] : [earlier]), ...addendsOf(laid)];
  if (!bare && (opposed || addends.length > 1)) telling.sum = asIs(sumText(addends));
  if (move.do === 'spend') {
    telling.outcome = toldOutcome(say.message('minorAction'), 'plain');
    telling.reasons.push(say.message('minorActionCosts'));
  }
  if (move.do === 'defend') telling.reasons.push(say.message('defended'));
  if (!opposed) return;
  telling.against =
    move.do === 'attack'
      ? say.message('defender', { name: namedAt(before, move.against), target: ask.target ?? 0 })
      : namedAsk(ask);
  telling.outcome = outcomeOf(move.do, result);
  telling.reasons.push(...checkReasons(played));
}
