import type { Who } from '../../duality/engine/deck-moves.ts';
import { RESOURCES, type Resource } from '../../duality/engine/spoils.ts';
import type { HouseRules } from './house-rules.ts';
import type { RollMove, TagTeamMove } from './moves.ts';
import type { Cost } from './rules.ts';

export interface Charge {
  who: Who;
  resource: Resource;
  amount: number;
  /** What it pays for, to follow "for" in a sentence. */
  bought: string;
}

function chargesFor(
  who: Who,
  cost: (Cost & { fear?: number }) | undefined,
  bought: string,
): Charge[] {
  if (!cost) return [];
  const charges = RESOURCES.map((resource) => ({
    who,
    resource,
    amount: cost[resource] ?? 0,
    bought,
  }));
  return charges.filter(({ amount }) => amount !== 0);
}

/** Everything that a move costs anyone. It is all paid before a card lands. */
export function chargesOf(rules: HouseRules, move: RollMove | TagTeamMove): Charge[] {
  const { costs } = rules.core;
  if (move.do === 'tag-team') {
    return [
      ...chargesFor(move.rolls[0].seat ?? 0, { hope: costs.team }, 'the Tag Team'),
      ...move.rolls.flatMap((roll) => chargesOf(rules, roll)),
    ];
  }
  const seat = move.seat ?? 0;
  const twist = move.do === 'roll' ? undefined : rules.moves[move.do];
  const choosing = rules.moves['choose-advantage'];
  const experiences = move.experiences?.length ?? 0;
  return [
    ...chargesFor(seat, twist?.cost, move.do === 'play-double' ? 'the double' : 'playing two'),
    ...chargesFor(seat, move.advantageCard && choosing?.cost, 'choosing the sideways card'),
    ...chargesFor(
      seat,
      { hope: costs.experience * experiences },
      experiences === 1 ? 'an Experience' : 'Experiences',
    ),
    ...(move.helpedBy ?? []).flatMap((helper) =>
      chargesFor(helper, { hope: costs.help }, 'helping'),
    ),
    ...chargesFor('gm', move.gmCard && choosing?.overrule, 'overruling'),
  ];
}
