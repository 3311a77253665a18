import type { JSX } from 'preact';
import type { HouseRules } from '../../../engine/daggerdeck/house-rules.ts';
import type { RollMove } from '../../../engine/daggerdeck/moves.ts';
import type { View } from '../../../engine/daggerdeck/view.ts';
import { chancesOf } from '../../../odds/odds.ts';
import { Chances } from '../parts/chance.tsx';
import { useCounted } from '../parts/counted.ts';
import { useOddsShown } from '../parts/odds-setting.tsx';
import { countApart } from './count-apart.ts';

const FIGURES = [
  { of: 'success', label: 'Success', tone: 'good' },
  { of: 'hope', label: 'Hope', tone: 'hope' },
  { of: 'critical', label: 'Critical', tone: 'critical' },
] as const;

/** Success needs a Difficulty. */
export function figuresFor(difficulty: number | undefined): (typeof FIGURES)[number][] {
  return FIGURES.filter((it) => it.of !== 'success' || difficulty !== undefined);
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
    const chances = counted[wanted.indexOf(roll)];
    const figures = figuresFor(roll.difficulty).map((it) => ({ ...it, chance: chances?.[it.of] }));
    return <Chances figures={figures} />;
  };
}
