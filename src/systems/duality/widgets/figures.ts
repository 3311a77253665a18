import type { Figure } from '../../../kit/widgets/parts/chance.tsx';
import type { Chances } from '../odds/odds.ts';

/** Success needs a Difficulty. A critical succeeds and gives Hope, so it counts under both. */
export function figuresFor(difficulty: number | undefined, chances?: Chances): Figure[] {
  const success: Figure = { label: 'Success', tone: 'good', chance: chances?.success };
  return [
    ...(difficulty === undefined ? [] : [success]),
    { label: 'Hope or critical', tone: 'hope', chance: chances?.hope.add(chances.critical) },
    { label: 'Critical', tone: 'critical', chance: chances?.critical },
  ];
}
