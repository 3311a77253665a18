import type { JSX } from 'preact';
import { isFoe, nameOf, type Fight, type Table } from '../engine/table.ts';
import { capitalized } from '../../../kit/engine/words.ts';
import { say } from './words/index.ts';

interface ZonesProps {
  table: Table;
  fight: Fight;
  who: number;
  onPick(who: number): void;
}

/** Where everyone stands. A tap takes up that creature's cards, for a minor action out of turn. */
export function Zones({ table, fight, who, onPick }: ZonesProps): JSX.Element {
  return (
    <div class="zones">
      {fight.zones.map((name, zone) => (
        <div class="zone" role="group" aria-label={capitalized(name) || say('theFight')}>
          <span class="label">{capitalized(name)}</span>
          {fight.creatures.map((creature, at) => {
            if (creature.out || creature.zone !== zone) return undefined;
            const notes = [
              creature.damage > 0 && say('damage', { damage: creature.damage }),
              creature.engagedBy.length > 0 && say('engaged'),
              creature.turn === 'done' && say('done'),
            ].filter((it) => it !== false);
            return (
              <button
                key={at}
                type="button"
                class={isFoe(table, at) ? 'creature foe' : 'creature'}
                aria-pressed={at === who}
                onClick={() => onPick(at)}
              >
                <b>{capitalized(nameOf(table, at))}</b>
                <span class="initiative">
                  <span class="visually-hidden"> {say('initiative')} </span>
                  {creature.initiative ?? '?'}
                </span>
                <small> {say('notes', { notes: { each: notes } })}</small>
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}

/** The system has no hit points, so the reader says who is out. */
export function Fallen({ table, fight, onPick }: Omit<ZonesProps, 'who'>): JSX.Element {
  return (
    <>
      <p class="hint">{say('whoIsOut')}</p>
      <div class="chips">
        {fight.creatures.map(
          ({ out }, at) =>
            !out && (
              <button key={at} type="button" class="button" onClick={() => onPick(at)}>
                {capitalized(nameOf(table, at))}
              </button>
            ),
        )}
      </div>
    </>
  );
}
