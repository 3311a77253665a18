import { z } from 'zod';
import { RANKS, type Rank } from '../../../kit/engine/cards.ts';
import { reject, text, whole } from '../../../kit/examples/fields.ts';
import { keys, quote } from '../../../kit/input/validate.ts';
import type { Deck } from '../engine/named-roll.ts';

const MOST_PACKS = 10;
const MOST_JOKERS = 10;
const RANK_WORDS: Record<string, Rank> = {
  ACE: 'A',
  1: 'A',
  T: '10',
  JACK: 'J',
  QUEEN: 'Q',
  KING: 'K',
};

function rankOf(written: string, context: z.RefinementCtx): Rank {
  const word = written
    .trim()
    .toUpperCase()
    .replace(/(?<=...)S$/, '');
  return (
    RANKS.find((it) => it === (RANK_WORDS[word] ?? word)) ??
    reject(context, `${quote(written)} is not a rank.`, `Use one of: ${RANKS.join(', ')}.`)
  );
}

const ranks = z
  .union([z.array(text), text.transform((words) => words.split(/[\s,]+/).filter(Boolean))])
  .transform((all, context) => all.map((it) => rankOf(it, context)));

const values = z
  .record(z.string(), whole)
  .transform((given, context): Deck['values'] =>
    Object.fromEntries(
      Object.entries(given).map(([rank, value]) => [
        /^jokers?$/i.test(rank) ? 'joker' : rankOf(rank, context),
        value,
      ]),
    ),
  );

export const deckSchema = keys({
  packs: z.int().min(1).max(MOST_PACKS).default(1),
  jokers: z.int().min(0).max(MOST_JOKERS).default(0),
  without: ranks.default([]),
  values: values.default({}),
});
