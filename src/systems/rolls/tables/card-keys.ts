import { isRed, PACK, rankOf, RANKS, suitOf, type Card } from '../../../kit/engine/cards.ts';
import { parseCard } from '../../../kit/engine/notation.ts';

const RANK = String.raw`(10|[2-9]|ace|jack|queen|king|[ajqk])s?`;
const ONE_RANK = new RegExp(`^${RANK}$`);
const RANGE = new RegExp(`^${RANK} ?(?:[‐-―−-]|to) ?${RANK}$`);
const SUITS = { S: /spades?|[♠♤]/g, H: /hearts?|[♥♡]/g, D: /diamonds?|[♦♢]/g, C: /clubs?|[♣♧]/g };
const LONGEST = 40;

function placeOf(rank: string): number {
  return RANKS.findIndex((it) => it === rank || (/\D/.test(it) && it === rank[0]?.toUpperCase()));
}

function ranksOf(text: string): readonly string[] | undefined {
  if (text === '') return RANKS;
  if (/^(face|court)s?$/.test(text)) return RANKS.slice(-3);
  const [, first, last = first] = RANGE.exec(text) ?? ONE_RANK.exec(text) ?? [];
  if (!first || !last) return undefined;
  const [from, to] = [placeOf(first), placeOf(last)];
  // An Ace ends a range as the highest card.
  return to === 0 && from > 0 ? [...RANKS.slice(from), 'A'] : RANKS.slice(from, to + 1);
}

function cardsOf(text: string): Card[] | undefined {
  const card = parseCard(text.replace(/^(?:red |black )?(joker)s?$/, '$1'));
  if (card) return [card];
  const suits = Object.entries(SUITS).filter(([, name]) => text.search(name) >= 0);
  const color = /\b(red|black)\b/.exec(text)?.[1];
  const ranks = ranksOf(
    suits
      .reduce((rest, [, name]) => rest.replace(name, ''), text)
      .replace(/\b(red|black|of|any|the|cards?)\b|[()]|\p{Variation_Selector}/gu, '')
      .trim(),
  );
  if (!ranks || (ranks === RANKS && !color && suits.length === 0)) return undefined;
  return PACK.filter(
    (it) =>
      ranks.includes(rankOf(it) ?? '') &&
      (suits.length === 0 || suits.some(([suit]) => suit === suitOf(it))) &&
      (!color || isRed(it) === (color === 'red')),
  );
}

/** The cards that a key stands for: `Q`, `2–10`, `Hearts`, `♠`, `Red`, `Q♠`, `J, Q or K`. */
export function readCardKey(written: string): Card[] | undefined {
  if (written.length > LONGEST) return undefined;
  const all = written
    .toLowerCase()
    .split(/, ?(?:or )?| or | and | ?\/ ?/)
    .map(cardsOf);
  return all.every((it): it is Card[] => !!it?.length) ? [...new Set(all.flat())] : undefined;
}
