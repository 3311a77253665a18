import type { Message } from '../../../kit/messages/message.ts';
import { say as common } from '../../duality/engine/words/index.ts';
import type { Move } from './moves.ts';
import type { DiceRules } from './rules.ts';
import { say } from './words/index.ts';

/** Hope that a move costs someone. All of it is paid before a die is rolled. */
export interface Charge {
  who: number;
  hope: number;
  /** What it pays for. */
  purchase: Message;
}

function pricesOf(rules: DiceRules, move: Move): Charge[] {
  const { costs } = rules.core;
  if (move.do === 'hope-feature') {
    return [
      { who: move.who ?? 0, hope: rules.game.feature.cost, purchase: say.message('feature') },
    ];
  }
  if (move.do === 'tag-team') {
    return [
      { who: move.rolls[0].who ?? 0, hope: costs.team, purchase: common.message('tagTeam') },
      ...move.rolls.flatMap((roll) => pricesOf(rules, roll)),
    ];
  }
  if (move.do !== 'roll') return [];
  const { who = 0, experiences = [], helpedBy = [] } = move;
  const purchase = common.message('experiences', { count: experiences.length });
  return [
    { who, hope: costs.experience * experiences.length, purchase },
    ...helpedBy.map((helper) => ({
      who: helper,
      hope: costs.help,
      purchase: common.message('helping'),
    })),
  ];
}

export function chargesOf(rules: DiceRules, move: Move): Charge[] {
  return pricesOf(rules, move).filter(({ hope }) => hope > 0);
}
