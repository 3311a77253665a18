import { rollOdds, type NamedRoll, type OddsReport } from '../../src/exports/rolls.ts';
import { percentText } from '../../src/kit/odds/figures.ts';
import { WrongUsage } from '../usage.ts';
import { askedRoll, headingOf, type Asked } from './asked-roll.ts';

const BAR = 30;
const LONGEST_FRACTION = 21;

/** A fraction's parts may each be too large for a plain number. */
function sizeOf(fraction: string): number {
  const [top = '0', bottom = '1'] = fraction.split('/');
  const share = Number((BigInt(top) << 64n) / BigInt(bottom)) / 2 ** 64;
  return share || (top === '0' ? 0 : Number.MIN_VALUE);
}

function table(rows: [label: string, chance: string][], exact: boolean): string {
  const shares = rows.map(([, chance]) => sizeOf(chance));
  const most = shares.reduce((one, other) => Math.max(one, other), Number.MIN_VALUE);
  const width = rows.reduce((widest, [label]) => Math.max(widest, label.length), 0);
  const lines = rows.map(([label, chance], at) => {
    const share = shares[at] ?? 0;
    const bar = '█'.repeat(Math.round((BAR * share) / most)).padEnd(BAR);
    const fraction = exact && chance.length <= LONGEST_FRACTION ? chance : '';
    return `${label.padStart(width)}  ${percentText(share).padStart(6)}  ${bar}  ${fraction}`.trimEnd();
  });
  return lines.join('\n');
}

function oddsText(roll: NamedRoll, heading: string, odds: OddsReport): string {
  const { estimate, mean, totals } = odds;
  const average = `${estimate ? 'about ' : ''}${Number(sizeOf(mean).toFixed(2))}`;
  const note =
    estimate &&
    `An estimate from ${estimate.samples.toLocaleString('en')} rolls, as this is too large to count.`;
  const outcomes = [
    ...roll.outcomes.map(({ name }): [string, string] => [name, odds.outcomes[name] ?? '0']),
    ...roll.also.map(({ name }): [string, string] => [`also ${name}`, odds.also[name] ?? '0']),
  ];
  const spread = totals.map(({ total, chance }): [string, string] => [String(total), chance]);
  const parts = [
    `${heading}: the average is ${average}.`,
    note,
    table(outcomes, !estimate),
    table(spread, !estimate),
  ];
  return parts.filter(Boolean).join('\n\n');
}

/** What `odds --dice` and `odds --roll` print. */
export async function oddsOfAsked(asked: Asked & { json?: boolean }): Promise<string> {
  const roll = await askedRoll(asked);
  const counted = rollOdds(roll, asked.with);
  if (!counted.ok) throw new WrongUsage(counted.reason);
  if (!asked.json) return oddsText(roll, headingOf(roll, asked.with), counted.odds);
  const { estimate, mean, totals } = counted.odds;
  return JSON.stringify(
    asked.dice === undefined ? counted.odds : { estimate, mean, totals },
    null,
    2,
  );
}
