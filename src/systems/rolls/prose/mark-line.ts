import type { InlineCode, PhrasingContent, Text } from 'mdast';
import { textOf } from '../../../kit/components/content.ts';
import { hint, type Problem } from '../../../kit/input/problem.ts';
import { breaksIn } from '../../../kit/input/prose.ts';
import { readDice } from '../notation/sound.ts';
import { BUTTONS, type RandomTable, type Rollable } from '../tables/random-table.ts';
import { falseAverage } from './average.ts';
import { findDice, MAY_HOLD_DICE } from './find-dice.ts';

export interface Marking {
  file: string;
  guesses: boolean;
  problems: Problem[];
  /** The table that Obsidian's `dice: [[Note#^id]]` means. */
  tableCalled(reference: string): RandomTable | undefined;
}

/** Words that hold inline nodes. */
export interface Line {
  children: PhrasingContent[];
}

/** As Obsidian's Dice Roller writes it, whose options follow a bar. */
const FORCED = /^dice(?:[+-]|-mod)?: *([^|]*[^|\s])/i;
const CONTEXT = 40;

export function forcedIn(code: string): string | undefined {
  return FORCED.exec(code)?.[1];
}

function rollable(node: Text | InlineCode, value: string, props?: Rollable): Text {
  const data = props ? { ...node.data, live: { script: BUTTONS, props } } : node.data;
  return { type: 'text', value, position: node.position, ...(data && { data }) };
}

function forced(node: InlineCode, rolls: boolean, marking: Marking): PhrasingContent {
  const dice = forcedIn(node.value);
  if (dice === undefined) return node;
  if (dice.startsWith('[')) {
    const table = marking.tableCalled(dice);
    return table ? rollable(node, table.title, rolls ? { table: table.id } : undefined) : node;
  }
  const read = readDice(dice);
  if (read.ok) return rollable(node, dice, rolls ? { dice, formula: read.formula } : undefined);
  const message = `"${dice}" can't be rolled, and prints as code. ${read.message}`;
  marking.problems.push(
    hint({ file: marking.file, line: node.position?.start.line }, 'unrollable', message, read.fix),
  );
  return node;
}

function guessed(node: Text, before: string, after: string, marking: Marking): Text[] {
  const { value } = node;
  const pieces: Text[] = [];
  let done = 0;
  let line = node.position?.start.line;
  for (const { at, dice, formula } of findDice(value, before, after)) {
    if (at > done) pieces.push(rollable(node, value.slice(done, at)));
    pieces.push(rollable(node, dice, { dice, formula }));
    const place = { file: marking.file, line: line && line + breaksIn(value.slice(done, at)) };
    line = place.line && place.line + breaksIn(dice);
    done = at + dice.length;
    const rest = value.slice(done, done + CONTEXT) + after;
    if (!rest.startsWith(')')) continue;
    const lead = before + value.slice(Math.max(0, at - CONTEXT), at);
    const slip = falseAverage({ dice, formula }, lead.slice(-CONTEXT), rest, place);
    if (slip) marking.problems.push(slip);
  }
  if (done === 0) return [node];
  return done < value.length ? [...pieces, rollable(node, value.slice(done))] : pieces;
}

function mayHoldDice(node: PhrasingContent): boolean {
  if ('children' in node) return node.children.some(mayHoldDice);
  return node.type === 'inlineCode' || (node.type === 'text' && MAY_HOLD_DICE.test(node.value));
}

/** Marks the dice in a line, in place. Where nothing `rolls`, `dice: d6` still prints as d6. */
export function markLine(
  line: Line,
  rolls: boolean,
  marking: Marking,
  before = '',
  after = '',
): void {
  const nodes = line.children;
  if (!nodes.some(mayHoldDice)) return;
  line.children = nodes.flatMap((node, at) => {
    if (!mayHoldDice(node)) return node;
    if (node.type === 'inlineCode') return forced(node, rolls, marking);
    const lead = (at < 4 ? before : '') + textOf(nodes.slice(Math.max(0, at - 4), at));
    const rest = textOf(nodes.slice(at + 1, at + 2)) || after;
    if ('children' in node) markLine(node, rolls && node.type !== 'link', marking, lead, rest);
    return node.type === 'text' && rolls && marking.guesses
      ? guessed(node, lead, rest, marking)
      : node;
  });
}
