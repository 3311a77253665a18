import type { Bar, Drawing } from '../../../kit/art/drawing.ts';
import { component } from '../../../kit/components/component.ts';
import type { Chance } from '../../../kit/components/nodes.ts';
import { chart } from '../../../kit/components/printed.ts';
import { holdNothing } from '../../../kit/components/props.ts';
import type { Tone } from '../../../kit/engine/tones.ts';
import { numeral } from '../../../kit/engine/words.ts';
import { keys } from '../../../kit/input/validate.ts';
import { meanTotal, type RollOdds } from '../odds/roll-odds.ts';
import { averageOf, chanceOf, percentOf, type Result } from './figures.ts';
import { chosenBy } from './props.ts';
import { spreadOf, SURVEY_PROPS, surveyOf, type Survey } from './survey.ts';
import { say } from './words/index.ts';

const MOST_BARS = 21;
/** What a reference card has room for. */
const SMALL_BARS = 11;

/** For results that have no tone of their own. Those that mean good or bad come last. */
const TONES: Tone[] = ['moon', 'sun', 'plain', 'critical', 'good', 'bad'];

const toneOf = ({ tone }: Result, at: number): Tone => tone ?? TONES[at % TONES.length] ?? 'plain';

function bar(label: string, value: number, figure: Chance, tone: Tone = 'moon'): Bar {
  return { label, parts: [{ label, tone, value }], text: figure.value };
}

function barsAtOne(results: Result[], odds: RollOdds, small: boolean): Bar[] {
  const digits = small ? 0 : 1;
  const rows =
    results.length > 0
      ? results.map((it) => ({ label: it.name, chance: chanceOf(it, odds), tone: it.tone }))
      : spreadOf(odds, small ? SMALL_BARS : MOST_BARS).map((it) => ({ ...it, tone: undefined }));
  return rows.map(({ label, chance, tone }) =>
    bar(label, chance.valueOf(), percentOf(chance, odds, digits), tone),
  );
}

/** A card is too narrow for lines. Only outcomes stack, since an `also` overlaps them. */
function barAcross({ roll, results }: Survey, label: string, odds: RollOdds): Bar {
  const [first] = results;
  if (!first) return bar(label, meanTotal(odds).valueOf(), averageOf(odds));
  const stacked = results.slice(0, roll.outcomes.length);
  if (stacked.length < 2) {
    const chance = chanceOf(first, odds);
    return bar(label, chance.valueOf(), percentOf(chance, odds, 0), first.tone);
  }
  const parts = stacked.map((it, at) => ({
    label: it.name,
    tone: toneOf(it, at),
    value: chanceOf(it, odds).valueOf(),
  }));
  return { label, parts };
}

function drawingOf(survey: Survey, small: boolean): Drawing {
  const { results, across, settings } = survey;
  if (across && results.length > 0 && settings.length > 1 && !small) {
    const rising = settings.toSorted((one, other) => one.value - other.value);
    const series = results.map((it, at) => ({
      label: it.name,
      tone: toneOf(it, at),
      shares: rising.map(({ odds }) => chanceOf(it, odds).valueOf()),
    }));
    const xs = rising.map((it) => it.value);
    return { kind: 'lines', xLabel: across.label, yLabel: say('chance'), xs, series };
  }
  const bars = settings.flatMap(({ value, odds }) =>
    across
      ? barAcross(survey, say('input', { label: across.label, value: numeral(value) }), odds)
      : barsAtOne(results, odds, small),
  );
  return { kind: 'bars', bars, most: 0, small };
}

export const oddsChart = component({
  name: 'OddsChart',
  chosen: chosenBy('roll'),
  stands: 'block',
  props: keys(SURVEY_PROPS),
  resolve(props, children, context) {
    holdNothing('OddsChart', children, context);
    const survey = surveyOf(props, context.inline ? SMALL_BARS : MOST_BARS, context);
    const { roll, held, results, across, settings } = survey;
    const drawing = drawingOf(survey, context.inline);
    const lone = drawing.kind === 'bars' && across && drawing.bars[0]?.parts.length === 1;
    const caption = say('chart', {
      title: roll.title,
      inputs: held,
      count: held.length,
      shows:
        results.length === 0
          ? across
            ? 'average'
            : 'totals'
          : lone || results.length === 1
            ? 'one'
            : 'outcomes',
      name: results[0]?.name ?? '',
      estimated: settings.some(({ odds }) => odds.samples),
    });
    return [chart(drawing, caption)];
  },
});
