import { cardName } from '../engine/card-names.ts';
import type { ShownCard, ShownDie, Spread, Telling } from '../engine/telling.ts';
import { spokenDie } from './die.tsx';
import type { Bar, Drawing, DrawingOf } from './drawing.ts';
import { oneLine } from './measure.ts';
import { spokenCard } from './playing-card.tsx';

function noted(name: string, shown: ShownCard | ShownDie): string {
  const notes = [
    'sideways' in shown && shown.sideways && 'sideways',
    shown.spent && 'not counted',
    shown.worth && `worth ${shown.worth}`,
    shown.decides && 'decides',
  ].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

function spreadWords({ label, cards = [], dice = [] }: Spread): string {
  const pieces = [
    ...cards.map((it) => noted(spokenCard(it.own ?? it.card), it)),
    ...dice.map((it) => noted(spokenDie(it), it)),
  ];
  return [label, pieces.join(', ') || 'empty'].filter(Boolean).join(': ');
}

function tableWords({ spreads, sum, against, outcome, tallies }: Telling): string[] {
  return [
    ...spreads.map(spreadWords),
    [sum, against].filter(Boolean).join(' against '),
    outcome?.text ?? '',
    ...tallies.map(({ label, from, to }) => `${label} goes from ${from} to ${to}`),
  ];
}

function linesWords({ xLabel, yLabel, xs, series }: DrawingOf<'lines'>): string[] {
  const spots = [...new Set([0, Math.floor((xs.length - 1) / 2), xs.length - 1])];
  const readings = (shares: number[]): string =>
    spots
      .filter((at) => xs[at] !== undefined)
      .map((at) => `${Math.round((shares[at] ?? 0) * 100)}% at ${xs[at]}`)
      .join(', ');
  const lines = series.map(({ label, shares }) => `${label}: ${readings(shares)}`);
  return [`Line chart: ${yLabel}, by ${xLabel}`, ...lines];
}

function barWords({ label, parts, text }: Bar): string {
  const total = parts.reduce((sum, it) => sum + it.value, 0);
  const whole = text ?? (parts.length > 1 ? '' : String(Number(total.toPrecision(3))));
  const shares = parts.map((it) => `${it.label} ${Math.round((100 * it.value) / (total || 1))}%`);
  const split = parts.length > 1 ? `made up of ${shares.join(', ')}` : '';
  return `${label}: ${[whole, split].filter(Boolean).join(', ')}`;
}

function mapWords({ columns, squares }: DrawingOf<'map'>): string[] {
  const each = squares.map(({ card, text, token }, at) => {
    const start = at % columns === 0 ? `Row ${at / columns + 1}: ` : '';
    return start + [cardName(card), text, token && `${token} is here`].filter(Boolean).join(', ');
  });
  return [`A map of cards, ${columns} across`, ...each];
}

function sentencesOf(drawing: Drawing): string[] {
  switch (drawing.kind) {
    case 'table':
      return tableWords(drawing.telling);
    case 'spreads':
      return drawing.spreads.map(spreadWords);
    case 'lines':
      return linesWords(drawing);
    case 'bars': {
      const mark = drawing.mark ? `A line marks ${drawing.mark.label}` : '';
      return ['Bar chart', ...drawing.bars.map(barWords), mark];
    }
    case 'map':
      return mapWords(drawing);
  }
}

/** The picture in words, for those who can't see it. It is never empty. */
export function altOf(drawing: Drawing): string {
  const sentences = sentencesOf(drawing).map(oneLine).filter(Boolean);
  return sentences.map((it) => (/[.!?]$/.test(it) ? it : `${it}.`)).join(' ') || 'An empty table.';
}
