import type { BlockContent } from 'mdast';
import { component } from '../../../kit/components/component.ts';
import { tableOf, text } from '../../../kit/components/content.ts';
import { altOf } from '../../../kit/art/alt.ts';
import type { Drawing } from '../../../kit/art/drawing.ts';
import { holdNothing, words } from '../../../kit/components/props.ts';
import type { Inputs } from '../../../kit/input/inputs.ts';
import { keys } from '../../../kit/input/validate.ts';
import type { NamedRoll } from '../engine/named-roll.ts';
import { play, startTable } from '../engine/play.ts';
import { tell } from '../engine/tell.ts';
import { bandText } from '../notation/band-text.ts';
import { averageOf, chanceOf, oddsOf, percentOf, resultsOf } from './figures.ts';
import { chosenBy, ROLL_PROPS, rollNamed } from './props.ts';
import { inputsSaid } from './survey.ts';
import { say } from './words/index.ts';

const STILL_SEED = 13;

/** One roll as it might fall. */
function pictureOf(roll: NamedRoll, given: Inputs): BlockContent[] {
  const { state } = startTable(roll, {}, STILL_SEED);
  const verdict = play(roll, state, { with: given });
  if (!verdict.ok) return [];
  const telling = tell(roll, state, verdict.events);
  const drawing: Drawing = { kind: 'table', telling };
  const inputs = inputsSaid(roll, given);
  const sentences = [
    ...(inputs.length > 0 ? [say('with', { inputs })] : []),
    ...telling.reasons,
    ...(roll.outcomes.length > 0
      ? []
      : [say('averages', { average: averageOf(oddsOf(roll, given)).value })]),
  ];
  const caption = sentences.join(' ') || undefined;
  return [{ type: 'figure', drawing, alt: altOf(drawing), caption }];
}

/** All that a reader with real dice needs: each outcome, its band, what it means and its chance. */
function outcomesOf(roll: NamedRoll, given: Inputs): BlockContent[] {
  const outcomes = [...roll.outcomes, ...roll.also];
  if (outcomes.length === 0) return [];
  const odds = oddsOf(roll, given);
  const rows = resultsOf(roll).map((result, at) => {
    const { band, text: next } = outcomes[at] ?? {};
    const name = at < roll.outcomes.length ? result.name : say('also', { name: result.name });
    const rest = say('outcomeRow', {
      band: band ? bandText(band) : 'none',
      next: next ?? '',
      more: !!next,
    });
    return [
      [{ type: 'strong' as const, children: [text(name)] }, text(rest)],
      [percentOf(chanceOf(result, odds), odds)],
    ];
  });
  const table = tableOf([[[text(say('outcome'))], [text(say('chance'))]], ...rows]);
  return [{ ...table, align: ['left', 'right'] }];
}

export const roll = component({
  name: 'Roll',
  chosen: chosenBy('of'),
  stands: 'block',
  props: keys({ of: words, with: ROLL_PROPS.with }),
  resolve({ of, with: given }, children, context) {
    holdNothing('Roll', children, context);
    const named = rollNamed(of, given, context);
    return [
      {
        type: 'widget',
        id: context.claimId(`try ${named.id}`),
        title: named.title,
        live: { script: 'rolls', props: { rolls: [named], with: given } },
        children: [...pictureOf(named, given), ...outcomesOf(named, given)],
      },
    ];
  },
});
