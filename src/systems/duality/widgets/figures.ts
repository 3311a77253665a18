import type { Figure } from '../../../kit/widgets/parts/chance.tsx';
import type { Chances } from '../odds/odds.ts';
import { say } from './words/index.ts';

/** Success needs a Difficulty. */
export function successFigures(difficulty: number | undefined, chances?: Chances): Figure[] {
  if (difficulty === undefined) return [];
  return [{ label: say('success'), tone: 'good', chance: chances?.success }];
}

/** A critical succeeds and gives Hope, so it counts under both. */
export function figuresFor(difficulty: number | undefined, chances?: Chances): Figure[] {
  return [
    ...successFigures(difficulty, chances),
    { label: say('hopeOrCritical'), tone: 'hope', chance: chances?.hope.add(chances.critical) },
    { label: say('critical'), tone: 'critical', chance: chances?.critical },
  ];
}
