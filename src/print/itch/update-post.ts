import Fraction from 'fraction.js';
import { systemOf } from '../../book/systems.ts';
import { byId, type RuleSet } from '../../kit/engine/rule-set.ts';
import { percentText } from '../../kit/odds/figures.ts';
import { section, type Copy } from './copy.tsx';
import type { Release } from './release.ts';
import { ruleChanges, titleOf } from './rule-changes.ts';

function oddsChanges(before: Release, after: Release): string[] {
  const percent = (chance: string, digits: number): string =>
    percentText(new Fraction(chance), digits);
  return after.odds.flatMap(({ id, label, chance }) => {
    const old = before.odds.find((it) => it.id === id)?.chance;
    if (old === chance) return [];
    if (old === undefined) return [`${label}: ${percent(chance, 1)} (new).`];
    const digits = percent(old, 1) === percent(chance, 1) ? 2 : 1;
    return [`${label}: ${percent(old, digits)} before, ${percent(chance, digits)} now.`];
  });
}

function cardChanges(before: Release, after: Release): string[] {
  const known = (release: Release, { id, hash }: Release['cards'][number]): boolean =>
    release.cards.some((it) => it.id === id || it.hash === hash);
  return [
    ...after.cards
      .filter(({ hash }) => !before.cards.some((it) => it.hash === hash))
      .map((card) => `${card.name}: ${known(before, card) ? 'changed' : 'new'}.`),
    ...before.cards
      .filter((card) => !known(after, card))
      .map((card) => `${card.name}: withdrawn, so take it out of your deck.`),
  ];
}

function sheetChanges(before: Release, after: Release): string[] {
  const sheetOf = ({ cards }: Release, game: string): string =>
    cards.flatMap(({ sheets, hash }) => (sheets.includes(game) ? [hash] : [])).join();
  const countersOf = ({ rules: { core } }: Release, id: string): string => {
    const rules = { ...after.rules, core: { ...after.rules.core, ...core } } as unknown as RuleSet;
    const game = byId(rules.games, id);
    return JSON.stringify(game && systemOf(game).counters?.(rules));
  };
  return Object.keys(after.rules.games)
    .filter((game) => sheetOf(after, game) !== '')
    .filter(
      (game) =>
        sheetOf(before, game) !== sheetOf(after, game) ||
        countersOf(before, game) !== countersOf(after, game),
    )
    .map((game) => `The table sheet for ${titleOf(after.rules.games, game)}.`);
}

/** A draft of the post that tells buyers what is new, and what to print again. */
export function updatePost(title: string, before: Release, after: Release): Copy {
  const since = before.version ? `version ${before.version}` : 'the last release';
  const part = (heading: string, lines: string[], otherwise: string): Copy =>
    lines.length > 0 ? section(heading, lines) : [{ heading }, { paragraph: otherwise }];
  const reprints = [...cardChanges(before, after), ...sheetChanges(before, after)];
  const name = after.version ? `${title} ${after.version}` : `A new release of ${title}`;
  return [
    { paragraph: `${name} is ready to download. Here is what has changed since ${since}.` },
    ...part('Rules', ruleChanges(before.rules, after.rules), 'No rule’s numbers have changed.'),
    ...(after.odds.length > 0
      ? part('Odds', oddsChanges(before, after), 'The headline odds are the same as before.')
      : []),
    ...(before.cards.length + after.cards.length > 0
      ? part('Cards to reprint', reprints, 'None: the cards that you have are still right.')
      : []),
  ];
}
