/* Which dice a table is rolled with. A wrong guess is worse than none, so it asks for evidence. */

import type { ScannedPage } from '../../../kit/system.ts';
import { findDice, formulaOf, type WrittenDice } from '../prose/find-dice.ts';
import { forcedIn } from '../prose/mark-line.ts';
import type { Candidate } from '../prose/walk.ts';
import { fitOf, fits, flawsIn, type Fit } from './fit.ts';
import { wordsOf, type Layout } from './layout.ts';

export interface TableDice extends Fit {
  modified: boolean;
}

const ROLLS = /\broll|\bthrow|w[uü]rf|wirf|\bjet|\blan[cz]|\btir[ae]|\brol[ae]|брос/i;
/** A header that says no more than "the number rolled". */
const PLAIN_LABEL =
  /^(?:\P{L}|rolls?|rolled|results?|totals?|sum|dice|die|no|nr|on|a|the|d|w|wurf|würfel|ergebnis|dés?|jet|dados?|tirada|бросок)*$/iu;
/** One that counts something else, whatever dice are near. */
const OTHER_LABEL =
  /\b(?:levels?|lvl|tier|rank|stage|steps?|rounds?|days?|hours?|hit dic?e|hd|hp|dc|cr|xp|score|cost|pool|number of|stufe|grad|niveau|nivel)\b/i;
/** A die's letter in Turkish, Swedish, Polish or Russian. Only keys that fit it show that it is one. */
const OTHER_LETTER = /(?<!\p{L})[ztkд](?=\d)/giu;
/** "d10 + level". */
const MODIFIED = /^\)?\s*(?:[+±−-]|plus\b)\s*\p{L}/u;

/** Of the dice in one line, counted from its end. */
const MOST_TRIED = 6;

interface Named extends WrittenDice {
  modified: boolean;
}

/** Most headers are just this, and Unicode patterns are slow to start. */
const BARE_DIE = /^[1-9]?d(?:4|6|8|10|12|20|100)$/;

function named(words: string): Named[] {
  const bare = BARE_DIE.test(words) && formulaOf(words);
  if (bare) return [{ dice: words, formula: bare, modified: false }];
  const text = words.replace(/\b(1?[dw])00\b/gi, '$1100');
  return findDice(text)
    .slice(-MOST_TRIED)
    .flatMap(({ dice, formula, at }) => {
      const modified = MODIFIED.test(text.slice(at + dice.length));
      // Keys that count from 1 show that a d66 is meant to have 66 sides.
      const sided = /^1?[dw]66$/i.test(dice) ? formulaOf('d(66)') : undefined;
      return [formula, ...(sided ? [sided] : [])].map((it) => ({ dice, formula: it, modified }));
    });
}

/** Of several dice, the one with the fewest flaws. */
function best({ entries }: Layout, all: Named[]): TableDice | undefined {
  const tried = all.flatMap((it) => {
    const fit = fitOf(entries, it);
    return fit ? { ...fit, modified: it.modified } : [];
  });
  return tried.sort((one, other) => flawsIn(one) - flawsIn(other))[0];
}

/** The header's die is believed even against the keys, which then get hints. */
function fromLabel(layout: Layout): TableDice | undefined {
  const { label } = layout;
  const whole = forcedIn(label) ?? label;
  const found = named(whole);
  // A header may be notation that prose would not be taken for, such as d(66). `d6/d12` is two.
  const formula = /[dwк][\d%F[(]/i.test(whole) && !whole.includes('/') && formulaOf(whole);
  const all =
    formula && found[0]?.dice !== whole ? [{ dice: whole, formula, modified: false }] : found;
  const dice = best(layout, all);
  if (!dice?.rows.some((it) => it.totals.length > 0)) return undefined;
  const rest = all.reduce((words, it) => words.replace(it.dice, ''), whole);
  if (rest === '' || dice.modified || PLAIN_LABEL.test(rest)) return dice;
  return !OTHER_LABEL.test(rest) && flawsIn(dice) <= dice.totals.length / 4 ? dice : undefined;
}

/** The words that may name its die, nearest first. */
function wordsAround(layout: Layout, candidate: Candidate, page: ScannedPage): string[] {
  const { node, sections, above, previous } = candidate;
  const justAbove = previous?.type === 'paragraph' ? wordsOf(previous) : '';
  const headings = sections
    .map(({ heading }) => (heading ? wordsOf(heading) : page.title))
    .reverse();
  if (node.type === 'list') {
    if ((node.start ?? 1) > 10) return [justAbove, ...headings];
    // Most other numbered lists are steps, so one needs its die in a caption or a lead-in.
    const leadsIn = !/[.!]$/.test(justAbove) || (ROLLS.test(justAbove) && justAbove.length < 40);
    if (previous?.type === 'heading' || !previous) return headings.slice(0, 1);
    return leadsIn ? [justAbove] : [];
  }
  const openings = sections.flatMap((it) => it.opening ?? []).reverse();
  const orders = [...above, ...openings].map(wordsOf).filter((it) => ROLLS.test(it));
  if (PLAIN_LABEL.test(layout.label))
    return [...layout.columns, justAbove, ...headings.slice(0, 1), ...orders, ...headings.slice(1)];
  if (OTHER_LABEL.test(layout.label)) return [];
  return [ROLLS.test(justAbove) ? justAbove : '', ...headings.slice(0, 1)];
}

export function dieOf(
  layout: Layout,
  candidate: Candidate,
  page: ScannedPage,
): TableDice | undefined {
  const keys = layout.entries.filter((it) => it.key).length;
  if (keys < 2 || keys < 0.6 * layout.entries.length) return undefined;
  if (!page.guesses && forcedIn(layout.label) === undefined) return undefined;
  const own = fromLabel(layout);
  if (own || keys < layout.entries.length || named(layout.label).length > 0) return own;
  const exact = candidate.node.type === 'list' && (candidate.node.start ?? 1) <= 10;
  for (const words of wordsAround(layout, candidate, page)) {
    const dice = best(layout, named(words.replace(OTHER_LETTER, 'd')));
    if (dice && fits(dice) && !(exact && dice.gaps.length > 0)) return dice;
  }
  return undefined;
}
