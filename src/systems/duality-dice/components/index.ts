import type { Component } from '../../../kit/components/component.ts';
import { benchmarks, hitOdds, scarOdds } from './odds.ts';
import { tiers } from './tiers.ts';
import { drawDice, takeDamage } from './widgets.ts';

export const diceComponents: readonly Component[] = [
  takeDamage,
  drawDice,
  benchmarks,
  hitOdds,
  scarOdds,
  tiers,
];
