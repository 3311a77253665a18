import type { z } from 'zod';
import type { CoreRules } from '../../systems/duality/engine/rules.ts';
import type { RuleSet } from '../../kit/engine/rule-set.ts';
import { error, placeText, type Problem } from '../../kit/input/problem.ts';
import { validate } from '../../kit/input/validate.ts';
import { isKeyed, valueAt, within, type Located } from '../../kit/input/yaml.ts';
import { looseName } from '../names.ts';
import { coreSchema, whyCoreUnplayable } from '../../systems/duality/schema.ts';
import type { Unplayable } from '../../kit/components/rule-fields.ts';
import { gameSchema, whyGameUnplayable } from './games.ts';
import { twistSchema, whyTwistUnplayable } from '../../systems/daggerdeck/twist-schema.ts';

export interface RulePage {
  title: string;
  frontmatter: Located;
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

/** True if `text` may speak of rules that are faulty, so that a problem in it may be an echo. */
export function mentions(text: string, faulty: readonly string[]): boolean {
  return faulty.some((id) => looseName(text).includes(looseName(id)));
}

export interface ReadRules {
  /** Those that can be played, so that the rest of the book can still be checked. */
  rules?: RuleSet;
  /** The ids of those that can't. An empty one stands for any. */
  faulty: string[];
  problems: Problem[];
}

/** Gathers a book's rules from its frontmatter. `lost` has the ids of those that couldn't be read. */
export function readRules(
  pages: readonly RulePage[],
  inherited?: CoreRules,
  lost: readonly string[] = [],
): ReadRules {
  const { core, problems } = readCore(pages, inherited);
  const faulty = problems.length > 0 ? [...lost, ''] : [...lost];
  const sources = new Map<string, Located>();

  function readAll<Rule extends { id: string }>(
    key: string,
    schema: z.ZodType<Rule>,
  ): (Rule & { title: string })[] {
    return pagesWith(key, pages).flatMap(({ title, source }) => {
      const { value, problems: faults } = validate(schema, source);
      problems.push(...faults);
      const earlier = value && sources.get(value.id)?.placeOf(['id']);
      if (!value || earlier) faulty.push(String(valueAt(source.value, ['id']) ?? ''));
      if (!value) return [];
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
  if (!core) return { faulty, problems };

  function playable<Rule extends { id: string }>(
    all: Rule[],
    whyNot: (rule: Rule) => Unplayable[],
  ): Record<string, Rule> {
    const kept = all.filter((rule) => {
      const [faults, source] = [whyNot(rule), sources.get(rule.id)];
      const own = faults.filter(
        (it) => !it.message.startsWith('The book has no') || !mentions(it.message, faulty),
      );
      if (source) problems.push(...unplayable(source, own));
      return faults.length === 0;
    });
    faulty.push(...all.filter((rule) => !kept.includes(rule)).map((rule) => rule.id));
    return Object.fromEntries(kept.map((rule) => [rule.id, rule]));
  }

  const rules: RuleSet = {
    core,
    games: playable(games, (game) => whyGameUnplayable(game, core)),
    twists: Object.fromEntries(twists.map((twist) => [twist.id, twist])),
  };
  const sound = playable(twists, (twist) => whyTwistUnplayable(twist, rules));
  return { rules: { ...rules, twists: sound }, faulty, problems };
}
