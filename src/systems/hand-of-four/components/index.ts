import type { Component } from '../../../kit/components/component.ts';
import { checkOdds, checkTable, pushChance, pushChart } from './odds.ts';
import { hitDamage, perils, royals, specialties } from './tables.ts';

export const handOfFourComponents: readonly Component[] = [
  specialties,
  royals,
  perils,
  hitDamage,
  checkOdds,
  checkTable,
  pushChance,
  pushChart,
];
