import type { JSX } from 'preact';
import type { HouseRules } from '../engine/house-rules.ts';
import type { RollMove } from '../engine/moves.ts';
import type { View } from '../engine/view.ts';
import { chancesOf, type Chances as RollChances } from '../../duality/odds/odds.ts';
import { Chances, type Figure } from '../../../kit/widgets/parts/chance.tsx';
import { useCounted } from '../../../kit/widgets/parts/counted.ts';
import { useOddsShown } from '../../../kit/widgets/parts/odds-setting.tsx';
import { countApart } from './count-apart.ts';

/** Success needs a Difficulty. A critical succeeds and gives Hope, so it counts under both. */
export function figuresFor(difficulty: number | undefined, chances?: RollChances): Figure[] {
  const success: Figure = { label: 'Success', tone: 'good', chance: chances?.success };
  return [
    ...(difficulty === undefined ? [] : [success]),
    { label: 'Hope or critical', tone: 'hope', chance: chances?.hope.add(chances.critical) },
    { label: 'Critical', tone: 'critical', chance: chances?.critical },
  ];
}

/** Counts the odds of `rolls`, and draws those of any one. It has a view, and never the table. */
export function useRollOdds(
  rules: HouseRules,
  view: View,
  rolls: readonly (RollMove | undefined)[],
): (roll: RollMove | undefined) => JSX.Element | undefined {
  const wanted = useOddsShown() ? rolls.filter((roll) => roll !== undefined) : [];
  const counted = useCounted(JSON.stringify([rules, view, wanted]), wanted, async (roll) =>
    chancesOf(await countApart('oddsOfRoll', rules, view, roll), roll.difficulty),
  );
  return (roll) => {
    if (!roll) return undefined;
    return <Chances figures={figuresFor(roll.difficulty, counted[wanted.indexOf(roll)])} />;
  };
}
