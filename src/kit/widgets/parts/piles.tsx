import type { ComponentChildren, JSX } from 'preact';
import { InlineCard } from '../../art/inline-card.tsx';
import { PlayingCard } from '../../art/playing-card.tsx';
import { PACK, valueOf, type Card } from '../../engine/cards.ts';
import type { Telling } from '../../engine/telling.ts';
import { say } from '../words/index.ts';

interface PileProps {
  label: string;
  size: number;
  /** Without it, the pile lies face down. */
  top?: Card;
  empty?: boolean;
}

export function Pile({ label, size, top, empty = size === 0 }: PileProps): JSX.Element {
  return (
    <span class="pile">
      {empty ? <i /> : <PlayingCard card={top} small />}
      <span>
        {label} <b>{size}</b>
      </span>
    </span>
  );
}

interface PilesProps {
  deckSize: number;
  discard: readonly Card[];
  /** The move on the felt, whose cards shouldn't also show on the discards. */
  telling?: Telling;
  /** Any other `<Pile>`. */
  children?: ComponentChildren;
}

/** The deck and the top of the discards, for the `beside` of a `<Result>`. */
export function Piles({ deckSize, discard, telling, children }: PilesProps): JSX.Element {
  const onFelt = telling?.spreads.flatMap(({ cards = [] }) => cards.map((it) => it.card)) ?? [];
  const top = discard.findLast((card) => !onFelt.includes(card));
  return (
    <div class="piles">
      <Pile label={say('deck')} size={deckSize} />
      <Pile label={say('used')} size={discard.length} top={top} empty={!top} />
      {children}
    </div>
  );
}

/** A face-up pile, sorted for counting. */
export function Discards(props: { label?: string; cards: readonly Card[] }): JSX.Element {
  const { label = say('discards'), cards } = props;
  const sorted = [...cards].sort(
    (one, other) => valueOf(one) - valueOf(other) || PACK.indexOf(one) - PACK.indexOf(other),
  );
  return (
    <div class="discards">
      <span class="label">{say('pileSize', { label, count: cards.length })}</span>
      <div>
        {sorted.map((card) => (
          <InlineCard card={card} />
        ))}
      </div>
    </div>
  );
}
