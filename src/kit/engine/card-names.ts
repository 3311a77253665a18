import { textOf } from '../messages/catalog.ts';
import type { Message } from '../messages/message.ts';
import { rankOf, SUIT_NAMES, suitOf, type Card, type Rank, type SuitName } from './cards.ts';
import { say } from './words/index.ts';

/** "Queen". */
export function namedRank(rank: Rank): Message {
  return say.message('rank', { rank });
}

/** "spades". */
export function namedSuit(suit: SuitName): Message {
  return say.message('suit', { suit });
}

function named(card: Card, key: 'card' | 'theCard', joker: 'joker' | 'theJoker'): Message {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (!rank || !suit) return say.message(joker, { card });
  return say.message(key, { card, rank: namedRank(rank), suit: namedSuit(SUIT_NAMES[suit]) });
}

/** "Queen of spades". */
export function namedCard(card: Card): Message {
  return named(card, 'card', 'joker');
}

/** "the Queen of spades". */
export function theCard(card: Card): Message {
  return named(card, 'theCard', 'theJoker');
}

export function rankName(rank: Rank): string {
  return textOf(namedRank(rank));
}

/** As it is said aloud: "Queen of spades". */
export function cardName(card: Card): string {
  return textOf(namedCard(card));
}
