import type { Message } from '../messages/message.ts';
import { rankOf, suitOf, type Card, type Rank, type Suit } from './cards.ts';
import { say } from './words/index.ts';

/** "Queen". */
export function namedRank(rank: Rank): Message {
  return say.message('rank', { rank });
}

/** "spades". */
export function namedSuit(suit: Suit): Message {
  return say.message('suit', { suit });
}

function named(card: Card, key: 'card' | 'theCard', joker: 'joker' | 'theJoker'): Message {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (!rank || !suit) return say.message(joker, { card });
  return say.message(key, { card, rank: namedRank(rank), suit: namedSuit(suit) });
}

/** "Queen of spades". */
export function namedCard(card: Card): Message {
  return named(card, 'card', 'joker');
}

/** "the Queen of spades". */
export function theCard(card: Card): Message {
  return named(card, 'theCard', 'theJoker');
}
