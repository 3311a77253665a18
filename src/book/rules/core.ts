import { readFileSync } from 'node:fs';
import { unplayable } from '../../kit/components/rule-fields.ts';
import type { RuleSet } from '../../kit/engine/rule-set.ts';
import { error, placeText, type Problem } from '../../kit/input/problem.ts';
import { validate } from '../../kit/input/validate.ts';
import { isKeyed, valueAt, type Located } from '../../kit/input/yaml.ts';
import type { Core } from '../../kit/system.ts';
import { readFrontmatter } from '../files/frontmatter.ts';
import { packagePath } from '../package-root.ts';
import { CORE, systemOf } from '../systems.ts';

/** `changes` over `base`, key by key at any depth. */
function overlay(base: unknown, changes: unknown): unknown {
  if (!isKeyed(base) || !isKeyed(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [
    key,
    overlay(valueAt(base, [key]), value),
  ]);
  return { ...base, ...Object.fromEntries(changed) };
}

let builtIn: unknown;

/** The core numbers are all that another book takes from the built-in one. */
function inherited({ page, schema }: Core): unknown {
  const file = packagePath('content', page);
  const text = (): string => readFileSync(file, 'utf8').replaceAll('\r', '');
  return (builtIn ??= schema.parse(readFrontmatter(text(), file, []).frontmatter.core));
}

/**
 * Adds the core numbers to a book's other rules. If they are `broken`, the built-in ones stand in.
 * A book that neither sets nor plays by them can still quote one, and only then are they read.
 */
export function withCore(
  written: Pick<RuleSet, 'games' | 'twists'>,
  [first, ...others]: Located[],
): { rules: RuleSet; problems: Problem[]; broken?: boolean } {
  const core = CORE;
  const rules = written as RuleSet;
  if (!core) return { rules, problems: [] };
  const enumerable = !!first || Object.values(written.games).some((it) => systemOf(it).core);
  const set = (get: () => unknown): RuleSet =>
    Object.defineProperty(
      rules,
      'core',
      enumerable ? { value: get(), enumerable, writable: true, configurable: true } : { get },
    );
  if (!first) return { rules: set(() => structuredClone(inherited(core))), problems: [] };

  const problems = others.map((other) => {
    const message = `"core" is already set at ${placeText(first.placeOf([]))}.`;
    return error(other.placeOf([]), 'duplicate-id', message, 'Keep the core numbers on one page.');
  });
  const read = validate(core.schema, { ...first, value: overlay(inherited(core), first.value) });
  set(() => read.value ?? inherited(core));
  const faults = read.value ? unplayable(first, core.whyUnplayable(rules)) : read.problems;
  return { rules, problems: [...problems, ...faults], broken: !read.value };
}
