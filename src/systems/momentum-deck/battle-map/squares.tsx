import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { InlineCard } from '../../../kit/art/inline-card.tsx';
import { favorText, isAce } from '../engine/benefit.ts';
import type { MomentumGame } from '../engine/rules.ts';
import { squareName } from '../engine/table.ts';
import type { Board } from './board.ts';
import { say } from './words/index.ts';

interface SquaresProps {
  game: MomentumGame;
  board: Board;
  /** The name of the chosen token. */
  moving?: string;
  onTap(square: number): void;
}

export function Squares({ game, board: { map, cast }, moving, onTap }: SquaresProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  // A map that is cut off between two columns looks whole.
  const [cut, setCut] = useState(false);
  useEffect(() => {
    const { current } = frame;
    if (!current) return undefined;
    const watcher = new ResizeObserver(() => setCut(current.scrollWidth > current.clientWidth));
    for (const element of [current, ...current.children]) watcher.observe(element);
    return () => watcher.disconnect();
  }, []);
  return (
    <>
      <div ref={frame} class="map-frame" role="group" aria-label={say('map')}>
        <div class="squares" style={{ '--columns': map.columns }}>
          {map.cards.map((card, square) => {
            const token = map.tokens.find((it) => it.square === square)?.name;
            const foe = cast.some(({ name, role }) => name === token && role !== 'player');
            return (
              <button
                type="button"
                class={isAce(card) ? 'square ace' : 'square'}
                aria-current={token !== undefined && token === moving}
                onClick={() => onTap(square)}
              >
                <span class="visually-hidden">{squareName(map.columns, square)}</span>
                <InlineCard card={card} />
                <span class="favor">{favorText(game, card, 'short')}</span>
                {token && <b class={foe ? 'token foe' : 'token'}>{token}</b>}
              </button>
            );
          })}
        </div>
      </div>
      {cut && <p class="hint">{say('scroll', { columns: map.columns })}</p>}
    </>
  );
}
