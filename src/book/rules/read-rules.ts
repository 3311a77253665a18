import type { z } from 'zod';
import type { CoreRules } from '../../engine/duality/rules.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { error, hasErrors, placeText, type Problem } from '../../input/problem.ts';
import { validate } from '../../input/validate.ts';
import { valueAt, within, type Located } from '../../input/yaml.ts';
import { coreSchema, whyCoreUnplayable } from './core.ts';
import type { Unplayable } from './fields.ts';
import { gameSchema, whyGameUnplayable } from './games.ts';
import { twistSchema, whyTwistUnplayable } from './twist.ts';

export interface RulePage {
  title: string;
  frontmatter: Located;
}

function isKeyed(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `changes` over `base`, key by key at any depth. */
function overlay(base: unknown, changes: unknown): unknown {
  if (!isKeyed(base) || !isKeyed(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [
    key,
    overlay(valueAt(base, [key]), value),
  ]);
  return { ...base, ...Object.fromEntries(changed) };
}

function pagesWith(key: string, pages: readonly RulePage[]): { title: string; source: Located }[] {
  return pages
    .map(({ title, frontmatter }) => ({ title, source: within(frontmatter, key) }))
    .filter(({ source }) => source.value !== undefined);
}

function unplayable(source: Located, faults: readonly Unplayable[]): Problem[] {
  return faults.map(({ path, message, fix }) =>
    error(source.placeOf(path), 'unplayable', message, fix),
  );
}

function readCore(
  pages: readonly RulePage[],
  inherited: CoreRules | undefined,
): { core?: CoreRules; problems: Problem[] } {
  const [first, ...others] = pagesWith('core', pages).map((page) => page.source);
  if (!first) return { core: inherited, problems: [] };
  const problems = others.map((other) => {
    const message = `"core" is already set at ${placeText(first.placeOf([]))}.`;
    return error(other.placeOf([]), 'duplicate-id', message, 'Keep the core numbers on one page.');
  });
  const read = validate(coreSchema, { ...first, value: overlay(inherited, first.value) });
  const faults = read.value ? unplayable(first, whyCoreUnplayable(read.value)) : read.problems;
  return { core: read.value, problems: [...problems, ...faults] };
}

/** Gathers a book's rules from its frontmatter, and refuses any that can't be played. */
export function readRules(
  pages: readonly RulePage[],
  inherited?: CoreRules,
): { rules?: RuleSet; problems: Problem[] } {
  const { core, problems } = readCore(pages, inherited);
  const sources = new Map<string, Located>();

  function readAll<Rule extends { id: string }>(
    key: string,
    schema: z.ZodType<Rule>,
  ): (Rule & { title: string })[] {
    return pagesWith(key, pages).flatMap(({ title, source }) => {
      const { value, problems: faults } = validate(schema, source);
      problems.push(...faults);
      if (!value) return [];
      const earlier = sources.get(value.id)?.placeOf(['id']);
      if (earlier) {
        const message = `The id "${value.id}" is already used at ${placeText(earlier)}.`;
        problems.push(
          error(source.placeOf(['id']), 'duplicate-id', message, 'Give one of them another id.'),
        );
        return [];
      }
      sources.set(value.id, source);
      return { ...value, title };
    });
  }

  const games = readAll('game', gameSchema).map((game) => ({
    ...game,
    label: game.label ?? game.title,
  }));
  const twists = readAll('twist', twistSchema);
  // A game that failed to read would make each of its twists seem wrong too.
  if (!core || hasErrors(problems)) return { problems };

  const rules: RuleSet = {
    core,
    games: Object.fromEntries(games.map((game) => [game.id, game])),
    twists: Object.fromEntries(twists.map((twist) => [twist.id, twist])),
  };
  for (const [ruleId, source] of sources) {
    const game = games.find((it) => it.id === ruleId);
    const twist = twists.find((it) => it.id === ruleId);
    if (game) problems.push(...unplayable(source, whyGameUnplayable(game, core)));
    if (twist) problems.push(...unplayable(source, whyTwistUnplayable(twist, rules)));
  }
  return { rules, problems };
}
