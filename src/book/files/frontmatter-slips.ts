import { error, warning, type Problem } from '../../kit/input/problem.ts';
import { isKeyed, type Located } from '../../kit/input/yaml.ts';
import { GAME_SYSTEMS, TWISTS } from '../systems.ts';

const OWN_KEYS = {
  game: GAME_SYSTEMS.flatMap((system) => Object.keys(system.game.shape)),
  twist: Object.keys(TWISTS?.schema.shape ?? {}),
};
/** Other programs put these at the top of frontmatter too. */
const COMMON = /^(id|label)$/;

/** A rule that lost its indent would otherwise be ignored, and its default played in its place. */
export function unindentedRules({ value, placeOf }: Located): Problem[] {
  if (!isKeyed(value)) return [];
  return Object.entries(OWN_KEYS).flatMap(([parent, keys]) => {
    const emptied = value[parent] === null && 'id' in value;
    if (!emptied && !isKeyed(value[parent])) return [];
    const strays = keys.filter((key) => Object.hasOwn(value, key) && !COMMON.test(key));
    return [...new Set(strays)].map((key) =>
      error(
        placeOf([key]),
        'unindented-key',
        `"${key}" stands beside "${parent}", where it means nothing.`,
        `Put it under "${parent}:", with two spaces in front.`,
      ),
    );
  });
}

/** Some editors turn three hyphens into a dash as they are typed. */
export function dashedFence(lines: string[], first: number, file: string): Problem[] {
  const dashed = /^-*[–—][-–—]*\s*$/.test(lines[first] ?? '');
  if (!dashed || !/^[\w-]+:/.test(lines[first + 1] ?? '')) return [];
  const message = 'This line is a dash, so the frontmatter under it prints as text.';
  const fix = 'Type three hyphens (---) above and below it, with "smart dashes" turned off.';
  return [warning({ file, line: first + 1 }, 'yaml-syntax', message, fix)];
}
