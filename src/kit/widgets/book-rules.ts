import type { RuleSet } from '../engine/rule-set.ts';

declare const BOOK_RULES: RuleSet;

/** The book's rules, which `bundleWidgets` writes into each script. Only `scripts/` imports this. */
export const RULES: RuleSet = BOOK_RULES;
