import type { Component } from '../../../kit/components/component.ts';
import { momentumAverages, momentumOdds } from './odds.ts';
import { momentumFaces, momentumSuits, whoDraws } from './tables.ts';
import { battleMap } from './widgets.ts';

export const momentumComponents: readonly Component[] = [
  momentumSuits,
  momentumFaces,
  whoDraws,
  momentumOdds,
  momentumAverages,
  battleMap,
];
