import { SYSTEMS } from './systems.ts';
import type { RuleSet } from '../kit/engine/rule-set.ts';
import { error, type Problem } from '../kit/input/problem.ts';
import { readYaml, within } from '../kit/input/yaml.ts';
import { playExample, type PlayedExample } from '../kit/examples/play-example.ts';

export const EXAMPLES_FILE_LIMIT = 8 * 1024 * 1024;

export interface CheckedExamples {
  /** Those that hold. */
  played: PlayedExample[];
  problems: Problem[];
}

/** Plays the text of an examples file: a list of examples, or a single one. */
export function checkExamples(text: string, file: string, rules: RuleSet): CheckedExamples {
  const { yaml, problems } = readYaml(text, { file, line: 1 });
  if (!yaml) return { played: [], problems };
  const list = Array.isArray(yaml.value) ? yaml.value : undefined;
  if (yaml.value === null || list?.length === 0) {
    const fix = 'Add one, starting with a line like "- game: ID".';
    return {
      played: [],
      problems: [error({ file, line: 1 }, 'empty-example', 'This file holds no example.', fix)],
    };
  }
  const results = (list?.map((_, at) => within(yaml, at)) ?? [yaml]).map((it) =>
    playExample(it, rules, SYSTEMS),
  );
  return {
    played: results.flatMap((it) => it.played ?? []),
    problems: [...problems, ...results.flatMap((it) => it.problems)],
  };
}
