import type { Component } from '../component.ts';
import { checkOdds, checkTable, pushChance, pushChart } from './odds.ts';
import { hitDamage, perils, specialties } from './tables.ts';

export const handOfFourComponents: readonly Component[] = [
  specialties,
  perils,
  hitDamage,
  checkOdds,
  checkTable,
  pushChance,
  pushChart,
];
