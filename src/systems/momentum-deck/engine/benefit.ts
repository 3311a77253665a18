import { rankOf, SUIT_NAMES, suitOf, type Card } from '../../../kit/engine/cards.ts';
import { byId } from '../../../kit/engine/rule-set.ts';
import { signed } from '../../../kit/engine/words.ts';
import { textOf } from '../../../kit/messages/catalog.ts';
import type { Message } from '../../../kit/messages/message.ts';
import { ranksOf, type MomentumGame } from './rules.ts';
import { say } from './words/index.ts';

export interface Attack {
  /** A key of the game's `attacks`. Absent for an action that no suit favors, such as a spell. */
  kind?: string;
  /** Whether the target is immune to criticals. */
  immune?: boolean;
  /** As its kind usually does, unless given. */
  damages?: boolean;
}

export interface Benefit {
  attack: number;
  damage: number;
  threat: boolean;
  autoHit: boolean;
}

export const NO_BENEFIT: Benefit = { attack: 0, damage: 0, threat: false, autoHit: false };

export function isAce(card: Card): boolean {
  return rankOf(card) === 'A';
}

/** The kind of attack that a card favors, and by how much. An Ace favors none in particular. */
export function favorOf(
  game: MomentumGame,
  card: Card,
): { kind: string; bonus: number } | undefined {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (!rank || !suit || isAce(card)) return undefined;
  const [, bonus = 0] =
    Object.entries(game.faces).find(([key]) => ranksOf(key).includes(rank)) ?? [];
  return { kind: game.suits[SUIT_NAMES[suit]], bonus };
}

export function dealsDamage(game: MomentumGame, { kind = '', damages }: Attack): boolean {
  return damages ?? byId(game.attacks, kind)?.damages ?? true;
}

/** What a card gives to the first attack of a turn. */
export function benefitOf(game: MomentumGame, card: Card, attack: Attack): Benefit {
  const damages = dealsDamage(game, attack);
  const favor = favorOf(game, card);
  if (!favor) {
    if (!attack.immune) return { ...NO_BENEFIT, threat: true };
    return { ...NO_BENEFIT, autoHit: true, damage: damages ? game.aces.damage : 0 };
  }
  if (favor.kind !== attack.kind) return NO_BENEFIT;
  return { ...NO_BENEFIT, attack: favor.bonus, damage: damages ? favor.bonus : 0 };
}

/** "+5 Strength melee", or with `short`, "+5 Strength". */
export function namedFavor(game: MomentumGame, card: Card, as: 'name' | 'short' = 'name'): Message {
  const favor = favorOf(game, card);
  if (!favor) return say.message(as === 'name' ? 'criticalThreat' : 'threat');
  const kind = byId(game.attacks, favor.kind)?.[as] ?? favor.kind;
  return say.message('favor', { bonus: signed(favor.bonus), kind });
}

export function favorText(game: MomentumGame, card: Card, as?: 'name' | 'short'): string {
  return textOf(namedFavor(game, card, as));
}
