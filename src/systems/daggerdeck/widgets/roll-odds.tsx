import type { JSX } from 'preact';
import { figuresFor } from '../../duality/widgets/figures.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import type { RollMove } from '../engine/moves.ts';
import type { View } from '../engine/view.ts';
import { chancesOf } from '../../duality/odds/odds.ts';
import { Chances } from '../../../kit/widgets/parts/chance.tsx';
import { useCounted } from '../../../kit/widgets/parts/counted.ts';
import { useOddsShown } from '../../../kit/widgets/parts/odds-setting.tsx';
import { countApart } from './count-apart.ts';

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
