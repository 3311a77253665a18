import type { JSX } from 'preact';
import { InlineCard } from '../../../art/inline-card.tsx';
import { PlayingCard } from '../../../art/playing-card.tsx';
import { PACK, valueOf, type Card } from '../../../engine/cards.ts';
import type { Telling } from '../../../engine/telling.ts';

interface PilesProps {
  deckSize: number;
  discard: readonly Card[];
  /** The move on the felt, whose cards shouldn't also show on the discards. */
  telling?: Telling;
}

/** The deck and the top of the discards, for the `beside` of a `<Result>`. */
export function Piles({ deckSize, discard, telling }: PilesProps): JSX.Element {
  const onFelt = telling?.spreads.flatMap(({ cards = [] }) => cards.map((it) => it.card)) ?? [];
  const top = discard.findLast((card) => !onFelt.includes(card));
  return (
    <div class="piles">
      <span class="pile">
        {deckSize > 0 ? <PlayingCard small /> : <i />}
        <span>
          Deck <b>{deckSize}</b>
        </span>
      </span>
      <span class="pile">
        {top ? <PlayingCard card={top} small /> : <i />}
        <span>
          Used <b>{discard.length}</b>
        </span>
      </span>
    </div>
  );
}

/** A face-up pile, sorted for counting. */
export function Discards(props: { label?: string; cards: readonly Card[] }): JSX.Element {
  const { label = 'Discards', cards } = props;
  const sorted = [...cards].sort(
    (one, other) => valueOf(one) - valueOf(other) || PACK.indexOf(one) - PACK.indexOf(other),
  );
  return (
    <div class="discards">
      <span class="label">
        {label}: {cards.length || 'none yet'}
      </span>
      <div>
        {sorted.map((card) => (
          <InlineCard card={card} />
        ))}
      </div>
    </div>
  );
}
