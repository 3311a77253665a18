import { readYaml } from '../../../src/kit/input/yaml.ts';
import { plainRoll } from '../../../src/systems/rolls/engine/named-roll.ts';
import { readDice } from '../../../src/systems/rolls/notation/sound.ts';
import { readRolls } from '../../../src/systems/rolls/schema/read-rolls.ts';

export function bare(text) {
  const read = readDice(text);
  if (!read.ok) throw new Error(`${text}: ${read.message}`);
  return plainRoll(text, read.formula);
}

/** Reads the lines under one roll's id. They start at line 2. */
export function named(lines) {
  const text = `it:\n${lines.replace(/^/gm, '  ')}`;
  const { yaml, problems } = readYaml(text, { file: 'a.md', line: 1 });
  if (!yaml) return { problems };
  const read = readRolls(yaml);
  return { roll: read.listed[0]?.rule, problems: read.problems };
}
