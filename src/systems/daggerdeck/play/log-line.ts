import { cardName } from '../../../kit/engine/card-names.ts';
import type { Who } from '../../duality/engine/deck-moves.ts';
import type { Event, Roll } from '../engine/events.ts';
import type { Move } from '../engine/moves.ts';
import { pairOn } from '../engine/pair.ts';
import { seatAt, type Table } from '../engine/table.ts';
import type { Telling } from '../../../kit/engine/telling.ts';
import { listed } from '../../../kit/engine/words.ts';
import { actorOf } from '../examples/facts.ts';

function nameOf(table: Table, who: Who): string {
  return who === 'gm' ? 'The GM' : seatAt(table, who).name;
}

function cardsOf({ move, laid, reading }: Roll): string {
  if (move.do === 'play-double') return `a double, ${listed((move.play ?? []).map(cardName))}`;
  const pair = reading.kept ? pairOn(reading.kept, laid) : laid;
  return listed(pair.map((it) => cardName(it.counts)));
}

function deed(table: Table, move: Move, events: readonly Event[]): string | undefined {
  const name = nameOf(table, actorOf(move));
  if (move.do === 'risk-it-all') return `${name} risks it all`;
  const taken = events.find((event) => event.type === 'rolled' && event.taken);
  if (taken?.type !== 'rolled') return undefined;
  const cards = cardsOf(taken.roll);
  if (move.do !== 'tag-team')
    return `${name} ${taken.roll.move.reaction ? 'reacts with' : 'rolls'} ${cards}`;
  return `${listed(move.rolls.map((roll) => nameOf(table, roll.seat ?? 0)))} Tag Team with ${cards}`;
}

/** One move in a line of plain words, fit for a chat. It names only cards that were face up. */
export function logLine(
  before: Table,
  move: Move,
  events: readonly Event[],
  { sum, against, outcome, tallies }: Telling,
): string {
  if (move.do === 'new-night') return 'A new game night begins.';
  const reckoning = [sum, against].filter(Boolean).join(' against ');
  const done = deed(before, move, events);
  const told =
    move.do === 'draw-dice'
      ? [`${nameOf(before, actorOf(move))} draws ${outcome?.text}`]
      : reckoning
        ? [`${done}: ${reckoning}`, outcome?.text]
        : [done && `${done}: ${outcome?.text}`];
  const shuffled = events.some(({ type }) => type === 'reshuffled' || type === 'gathered');
  return [
    ...told,
    tallies.map(({ label, from, to }) => `${label} ${from} → ${to}`).join(', '),
    shuffled && 'The deck was reshuffled',
  ]
    .filter(Boolean)
    .map((sentence) => `${sentence}.`)
    .join(' ');
}
