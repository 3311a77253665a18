import { cardName } from './card-names.ts';
import type { Card } from './cards.ts';

/** "1 card", "2 cards". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], joint = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}

/** "+2", "−1". */
export function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;
}

/** "12 + 3 − 1 = 14". */
export function sumText(terms: readonly number[]): string {
  const total = terms.reduce((sum, term) => sum + term, 0);
  const shown = (amount: number): string => String(amount).replace('-', '−');
  const parts = terms.map((term, at) =>
    at === 0 ? shown(term) : `${term < 0 ? '−' : '+'} ${Math.abs(term)}`,
  );
  return terms.length < 2 ? shown(total) : `${parts.join(' ')} = ${shown(total)}`;
}

/** "the Queen of spades". */
export function theCard(card: Card): string {
  return `the ${cardName(card)}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
