import { askOdds, chancesOf, type Question } from '../../src/exports/odds.ts';
import type { Card } from '../../src/kit/engine/cards.ts';
import { PACK, without } from '../../src/kit/engine/cards.ts';
import { seededRandom, shuffledPiles } from '../../src/kit/engine/piles.ts';
import type { RuleSet } from '../../src/kit/engine/rule-set.ts';
import { median, type Timing } from './measure.ts';

const EVERY_TWIST = {
  game: 'five-roll-draw',
  twists: ['play-two', 'double-risk', 'cards-on-the-table', 'choosing-advantage'],
  difficulty: 15,
};

const HANDS = 200;

function seconds(rules: RuleSet, question: Question): number {
  const start = performance.now();
  const answer = askOdds(rules, question);
  if (!answer.ok) throw new Error(answer.reason);
  for (const { odds } of answer.moves) chancesOf(odds, question.difficulty);
  return (performance.now() - start) / 1000;
}

function dealt(seed: number, rest: readonly Card[] = PACK): Card[] {
  return shuffledPiles(rest, seededRandom(seed)).deck;
}

/** Hands of two to four Kings, at each size of deck from nearly spent to full. */
function hardQuestions(): Question[] {
  const hands: Card[][] = [
    ['KS', 'KH', '9D', '4C', '7S'],
    ['KS', 'KH', 'KD', '4C', '7S'],
    ['KS', 'KH', 'KD', 'KC', '7S'],
  ];
  return hands.flatMap((hand) =>
    [2, 3, 4, 5, 6, 8, 10, 14, 47].map((unseen) => {
      const discard = dealt(unseen, without(PACK, hand)).slice(unseen);
      return { ...EVERY_TWIST, hand, discard, advantage: 1, helpers: 3 };
    }),
  );
}

/** The odds of every legal move of a five-card hand, with every twist on. */
export function timeOdds(rules: RuleSet): Timing[] {
  const typical = (advantage: number): number[] =>
    Array.from({ length: HANDS }, (_, seed) =>
      seconds(rules, { ...EVERY_TWIST, hand: dealt(seed).slice(0, 5), advantage }),
    );
  const hard = hardQuestions().map((question) =>
    median([1, 2, 3].map(() => seconds(rules, question))),
  );
  return [
    { name: `median of ${HANDS} dealt hands`, seconds: median(typical(0)) },
    { name: 'the same, with advantage', seconds: median(typical(1)) },
    { name: 'worst: Kings, advantage, 3 helpers, a reshuffle', seconds: Math.max(...hard) },
  ];
}
