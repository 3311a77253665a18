import type { Component } from '../../../../kit/components/component.ts';
import { handOdds, odds } from './chances.ts';
import { oddsChart, oddsTable } from './difficulties.ts';
import { longRunChart, longRunMethod, longRunRate, longRunTable } from './long-run.ts';
import { cardOdds, riskOdds, safeDouble } from './ranks.ts';

export const oddsComponents: readonly Component[] = [
  odds,
  handOdds,
  oddsChart,
  oddsTable,
  cardOdds,
  riskOdds,
  safeDouble,
  longRunRate,
  longRunTable,
  longRunChart,
  longRunMethod,
];
