import type { JSX } from 'preact';
import { InlineCard } from '../../../kit/art/inline-card.tsx';
import { useSetting } from '../../../kit/widgets/parts/setting.ts';
import { Switch } from '../../../kit/widgets/parts/switch.tsx';
import { detoursOf, readingOf } from './reading.ts';
import { USE_CARDS } from './setting.ts';
import type { CardThrow } from './thrower.ts';
import { say } from './words/index.ts';

const MOST_LISTED = 100;

export function CardSwitch(): JSX.Element {
  const on = useSetting(USE_CARDS);
  return (
    <Switch on={on} onChange={USE_CARDS.set}>
      {say('switch')}
    </Switch>
  );
}

/** How each die of a roll was read from its cards. */
export function CardReadings({ thrown }: { thrown: readonly CardThrow[] }): JSX.Element {
  return (
    <div class="card-readings">
      {/* A long list scrolls, so the keyboard must reach it. */}
      <ul tabIndex={thrown.length > 4 ? 0 : undefined}>
        {thrown.slice(0, MOST_LISTED).map((it) => (
          <li>
            {readingOf(it, (card) => (
              <InlineCard card={card} />
            ))}
          </li>
        ))}
      </ul>
      <p class="hint">{[...detoursOf(thrown), say('about')].join(' ')}</p>
    </div>
  );
}
