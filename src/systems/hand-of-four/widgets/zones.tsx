import type { JSX } from 'preact';
import { isFoe, nameOf, type Fight, type Table } from '../engine/table.ts';
import { capitalized } from '../../../kit/engine/words.ts';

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
        <div class="zone" role="group" aria-label={capitalized(name) || 'The fight'}>
          <span class="label">{capitalized(name)}</span>
          {fight.creatures.map((creature, at) => {
            if (creature.out || creature.zone !== zone) return undefined;
            const notes = [
              creature.damage > 0 && `${creature.damage} damage`,
              creature.engagedBy.length > 0 && 'engaged',
              creature.turn === 'done' && 'done',
            ];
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
                  <span class="visually-hidden"> initiative </span>
                  {creature.initiative ?? '?'}
                </span>
                <small> {notes.filter(Boolean).join(', ')}</small>
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}
