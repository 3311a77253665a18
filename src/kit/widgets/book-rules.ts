import type { RuleSet } from '../engine/rule-set.ts';

declare const BOOK_RULES: RuleSet;

/** Its own system's rules, which a build writes into each script. Only a `script.tsx` imports this. */
export const RULES: RuleSet = BOOK_RULES;
