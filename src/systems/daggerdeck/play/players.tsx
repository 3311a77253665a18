import type { JSX } from 'preact';
import { OneOf } from '../../../kit/widgets/parts/switch.tsx';
import { MOST_SEATS } from './logged-table.ts';
import type { Player } from './regroup.ts';
import { say } from './words/index.ts';

const LONGEST_NAME = 24;

/** The players as typed, of whom the first `size` sit. A lower count then forgets no name. */
export interface Roster {
  size: number;
  typed: Player[];
}

/** A blank name gives way to the first "Player N" from its own seat on that nobody has. */
export function playersOf({ size, typed }: Roster): Player[] {
  const taken = typed.slice(0, size).map((it) => it.name.trim());
  return Array.from({ length: size }, (_, at) => {
    let name = typed[at]?.name.trim();
    for (let number = at + 1; !name; number++) {
      const numbered = say('player', { number });
      if (!taken.includes(numbered)) name = numbered;
    }
    taken.push(name);
    return { ...typed[at], name };
  });
}

/** The seats and the log tell people apart by name alone, so none may pass for another or the GM. */
export function whyNotNames(players: readonly Player[]): string | undefined {
  const plain = (name: string): string =>
    name.normalize('NFKC').toLowerCase().replace(/[\s.]/g, '');
  const gm = say('gmNames').split(',').map(plain);
  const names = players.map(({ name }) => plain(name));
  const posing = players.find(({ name }) => gm.includes(plain(name)));
  if (posing) return say('namedGm', { name: posing.name });
  const twice = players.find(({ name }, at) => names.indexOf(plain(name)) < at);
  return twice && say('namedTwice', { name: twice.name });
}

interface PlayersProps {
  roster: Roster;
  onChange(roster: Roster): void;
}

export function Players({ roster, onChange }: PlayersProps): JSX.Element {
  const { size } = roster;
  const typed = Array.from({ length: MOST_SEATS }, (_, at) => roster.typed[at] ?? { name: '' });
  return (
    <>
      <OneOf
        label={say('howMany')}
        value={size}
        options={typed.map((_, at) => ({ value: at + 1, label: at + 1 }))}
        onChange={(to) => onChange({ size: to, typed })}
      />
      <div class="names">
        {playersOf(roster).map(({ name, from }, at) => (
          <div key={at} class="field">
            <input
              type="text"
              aria-label={say('nameOf', { number: at + 1 })}
              autocomplete="off"
              maxLength={LONGEST_NAME}
              placeholder={name}
              value={typed[at]?.name}
              onInput={({ currentTarget }) =>
                onChange({ size, typed: typed.with(at, { from, name: currentTarget.value }) })
              }
            />
            {from !== undefined && size > 1 && (
              <button
                type="button"
                class="button quiet"
                aria-label={say('remove', { name })}
                onClick={() => onChange({ size: size - 1, typed: typed.toSpliced(at, 1) })}
              >
                ×
              </button>
            )}
          </div>
        ))}
      </div>
    </>
  );
}
