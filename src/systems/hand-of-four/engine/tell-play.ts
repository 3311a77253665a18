import type { ShownCard, Spread, Telling } from '../../../kit/engine/telling.ts';
import { capitalized, listed, signed, sumText, theCard } from '../../../kit/engine/words.ts';
import { addendsOf, worthOf, type Ask, type Laid, type Result } from './check.ts';
import type { Event } from './events.ts';
import type { CardMove } from './moves.ts';
import { creatureAt, nameOf, type Table } from './table.ts';

type Played = Extract<Event, { type: 'played' }>;

const LABELS: Record<CardMove['do'], string> = {
  check: 'Played',
  initiative: 'Initiative',
  attack: 'Attack',
  act: 'Action',
  defend: 'Defense',
  spend: 'Spent',
  move: 'Spent',
};

/** "10, spades or a royal". */
export function askText({ target, suit, royal }: Ask): string {
  const named = [target === undefined ? '' : String(target), suit ?? '', royal ? 'a royal' : ''];
  return listed(named.filter(Boolean), 'or');
}

export function outcomeOf(kind: CardMove['do'], result: Result): NonNullable<Telling['outcome']> {
  const { success, exact, boon, mishap } = result;
  if (!success) {
    const failure = kind === 'attack' ? 'Miss' : 'Failure';
    return { text: mishap ? `${failure} with a mishap` : failure, tone: 'bad' };
  }
  const tone = exact ? 'critical' : 'good';
  if (kind === 'attack') return { text: exact ? 'Critical hit' : 'Hit', tone };
  return { text: `${exact ? 'Exact success' : 'Success'}${boon ? ' with a boon' : ''}`, tone };
}

function spreadsOf({ move, laid, result }: Played, bare: boolean, adds: boolean): Spread[] {
  const bySuit = result.met.some((it) => it !== 'target');
  const cards = laid.terms.map((term, at): ShownCard => {
    if (result.joker || bare) return { card: term.card, decides: term.card === 'JOKER' };
    const worth = at === 0 && !adds ? String(worthOf(term)) : signed(worthOf(term));
    return { card: term.card, worth, decides: at === 0 && bySuit };
  });
  const spreads: Spread[] = cards.length > 0 ? [{ label: LABELS[move.do], cards }] : [];
  if (!laid.push) return spreads;
  const { card, sign } = laid.push;
  const worth = card && card !== 'JOKER' ? signed(worthOf({ card, sign })) : undefined;
  const pushed = card ? [{ card, worth, decides: card === 'JOKER' }] : [];
  return [...spreads, { label: 'Pushed', cards: pushed }];
}

function layingReasons({ adjust, push }: Laid): string[] {
  const way = adjust && adjust < 0 ? 'down' : 'up';
  const reasons = adjust ? [`The specialty moves the total ${way} by ${Math.abs(adjust)}.`] : [];
  if (push?.card) reasons.push(`The push turns up ${theCard(push.card)}.`);
  else if (push) reasons.push('The push finds no card, and adds nothing.');
  return reasons;
}

function checkReasons({ move, laid, ask, result }: Played): string[] {
  const { total, met, exact, boon, mishap } = result;

  const clauses: string[] = [];
  if (ask.target !== undefined) {
    const how = met.includes('target') ? 'meets' : 'falls short of';
    clauses.push(
      exact
        ? `the total is exactly ${ask.target}`
        : `a total of ${sumText([total])} ${how} ${ask.target}`,
    );
  }
  const kinds = [
    ask.suit && `${met.includes('suit') ? 'is' : 'isn’t'} a ${ask.suit.slice(0, -1)}`,
    ask.royal && `${met.includes('royal') ? 'is' : 'isn’t'} a royal`,
  ].filter((it) => typeof it === 'string');
  if (kinds.length > 0) {
    clauses.push(`the ${laid.terms.length > 1 ? 'first ' : ''}card ${listed(kinds)}`);
  }
  const reasons = [`${capitalized(clauses.join(', and '))}.`];
  if (exact && move.do !== 'attack') reasons.push('Being exact earns a bonus.');
  if (boon) reasons.push('Meeting more than one earns a boon.');
  if (mishap) reasons.push('Failing after a push brings a mishap.');
  return reasons;
}

/** Adds the cards of one play to a telling, with what they came to. */
export function tellPlayed(before: Table, played: Played, telling: Telling): void {
  const { move, laid, ask, result } = played;
  const opposed = Object.keys(ask).length > 0;
  const bare = move.do === 'move' || (move.do === 'spend' && addendsOf(laid).length === 1);
  const earlier = move.do === 'initiative' ? creatureAt(before, move.by).initiative : undefined;
  telling.spreads.push(...spreadsOf(played, bare, earlier !== undefined));
  telling.reasons.push(...layingReasons(laid));

  if (result.joker) {
    telling.outcome = outcomeOf(move.do, result);
    telling.reasons.push('A Joker fails with a mishap, whatever is played with it.');
    if (move.do === 'defend') telling.reasons.push('The initiative stays as it was.');
    return;
  }
  const addends = [...(earlier === undefined ? [] : [earlier]), ...addendsOf(laid)];
  if (!bare && (opposed || addends.length > 1)) telling.sum = sumText(addends);
  if (move.do === 'spend') {
    telling.outcome = { text: 'Minor action', tone: 'plain' };
    telling.reasons.push('A minor action costs a card, and any card will do.');
  }
  if (move.do === 'defend') telling.reasons.push('The total played replaces the initiative.');
  if (!opposed) return;
  telling.against =
    move.do === 'attack' ? `${nameOf(before, move.against)}’s ${ask.target}` : askText(ask);
  telling.outcome = outcomeOf(move.do, result);
  telling.reasons.push(...checkReasons(played));
}
