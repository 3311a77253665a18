import Fraction from 'fraction.js';
import { systemOf } from '../../book/systems.ts';
import { byId, type RuleSet } from '../../kit/engine/rule-set.ts';
import { percentText } from '../../kit/odds/figures.ts';
import { section, type Copy } from './copy.tsx';
import type { Release } from './release.ts';
import { ruleChanges, titleOf } from './rule-changes.ts';
import { say } from './words/index.ts';

function oddsChanges(before: Release, after: Release): string[] {
  const percent = (chance: string, digits: number): string =>
    percentText(new Fraction(chance), digits);
  return after.odds.flatMap(({ id, label, chance }) => {
    const old = before.odds.find((it) => it.id === id)?.chance;
    if (old === chance) return [];
    if (old === undefined) return [say('newOdds', { label, now: percent(chance, 1) })];
    const digits = percent(old, 1) === percent(chance, 1) ? 2 : 1;
    return [
      say('changedOdds', { label, before: percent(old, digits), now: percent(chance, digits) }),
    ];
  });
}

function cardChanges(before: Release, after: Release): string[] {
  const known = (release: Release, { id, hash }: Release['cards'][number]): boolean =>
    release.cards.some((it) => it.id === id || it.hash === hash);
  return [
    ...after.cards
      .filter(({ hash }) => !before.cards.some((it) => it.hash === hash))
      .map((card) => say('reprintCard', { name: card.name, known: known(before, card) })),
    ...before.cards
      .filter((card) => !known(after, card))
      .map((card) => say('withdrawnCard', { name: card.name })),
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
    .map((game) => say('reprintSheet', { game: titleOf(after.rules.games, game) }));
}

/** A draft of the post that tells buyers what is new, and what to print again. */
export function updatePost(title: string, before: Release, after: Release): Copy {
  const since = before.version
    ? say('sinceVersion', { version: before.version })
    : say('sinceLast');
  const part = (heading: string, lines: string[], otherwise: string): Copy =>
    lines.length > 0 ? section(heading, lines) : [{ heading }, { paragraph: otherwise }];
  const reprints = [...cardChanges(before, after), ...sheetChanges(before, after)];
  const ready = after.version
    ? say('released', { title, version: after.version })
    : say('releasedAgain', { title });
  return [
    { paragraph: `${ready} ${since}` },
    ...part(say('rules'), ruleChanges(before.rules, after.rules), say('sameRules')),
    ...(after.odds.length > 0
      ? part(say('odds'), oddsChanges(before, after), say('sameOdds'))
      : []),
    ...(before.cards.length + after.cards.length > 0
      ? part(say('reprints'), reprints, say('noReprints'))
      : []),
  ];
}
