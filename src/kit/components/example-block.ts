import type { BlockContent } from 'mdast';
import { altOf } from '../art/alt.ts';
import type { Drawing } from '../art/drawing.ts';
import type { Telling } from '../engine/telling.ts';
import { playExample } from '../examples/play-example.ts';
import type { Place, Problem } from '../input/problem.ts';
import { readYaml, type Path } from '../input/yaml.ts';
import type { Context } from './component.ts';
import type { Example } from './nodes.ts';

/** A move's picture, and then why it came out so. */
export function toldMove(telling: Telling): BlockContent[] {
  const drawing: Drawing = { kind: 'table', telling };
  const blocks: BlockContent[] = [];
  if (telling.spreads.length + telling.tallies.length > 0 || telling.outcome) {
    blocks.push({ type: 'figure', drawing, alt: altOf(drawing) });
  }
  if (telling.reasons.length > 0) {
    blocks.push({
      type: 'paragraph',
      children: [{ type: 'text', value: telling.reasons.join(' ') }],
    });
  }
  return blocks;
}

/** Plays a fenced `example` block. `start` is the first line inside the fence. */
export function resolveExample(
  text: string,
  start: Place,
  context: Context,
): { node?: Example; problems: Problem[] } {
  const read = readYaml(text, start);
  const { yaml } = read;
  if (!yaml) return { problems: read.problems };
  const { played, problems } = playExample(yaml, context.rules);
  problems.unshift(...read.problems);
  if (!played) return { problems };

  const prose = (markdown: string | undefined, path: Path): BlockContent[] =>
    markdown === undefined ? [] : context.markdown(markdown, yaml.placeOf(path));
  const children = played.steps.map(({ say, telling }, at): BlockContent => ({
    type: 'note',
    kind: 'keep',
    children: [
      ...(at === 0 ? prose(played.story, ['story']) : []),
      ...prose(say, ['steps', at, 'say']),
      ...toldMove(telling),
    ],
  }));
  const { title, live } = played;
  return {
    node: { type: 'example', id: context.claimId(title ?? 'example'), title, live, children },
    problems,
  };
}
