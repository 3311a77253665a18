import type { Move } from './moves.ts';
import type { DiceRules } from './rules.ts';

/** Hope that a move costs someone. All of it is paid before a die is rolled. */
export interface Charge {
  who: number;
  hope: number;
  /** What it pays for, to follow "for" in a sentence. */
  bought: string;
}

function pricesOf(rules: DiceRules, move: Move): Charge[] {
  const { costs } = rules.core;
  if (move.do === 'hope-feature') {
    return [{ who: move.who ?? 0, hope: rules.game.feature.cost, bought: 'a Hope feature' }];
  }
  if (move.do === 'tag-team') {
    return [
      { who: move.rolls[0].who ?? 0, hope: costs.team, bought: 'the Tag Team' },
      ...move.rolls.flatMap((roll) => pricesOf(rules, roll)),
    ];
  }
  if (move.do !== 'roll') return [];
  const { who = 0, experiences = [], helpedBy = [] } = move;
  const bought = experiences.length === 1 ? 'an Experience' : 'Experiences';
  return [
    { who, hope: costs.experience * experiences.length, bought },
    ...helpedBy.map((helper) => ({ who: helper, hope: costs.help, bought: 'helping' })),
  ];
}

export function chargesOf(rules: DiceRules, move: Move): Charge[] {
  return pricesOf(rules, move).filter(({ hope }) => hope > 0);
}
