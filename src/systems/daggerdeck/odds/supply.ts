import { freshPacks, isKing, without, type Card } from '../../../kit/engine/cards.ts';
import { addWays, uniform, type Distribution } from '../../../kit/odds/distribution.ts';
import { countKinds, type Counts, type Origin } from '../../duality/odds/kinds.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import type { Source } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import { choose, once } from '../../../kit/odds/counting.ts';

/*
 * A King only ever calls for the next card, so the cards that count come out as if the Kings were
 * not there: first the unseen cards, then the shuffled discards, then the gathered hands. Kings
 * matter only in how soon the deck runs out.
 */

export interface Supply {
  counts: Counts;
  deckSize: number;
  unseenKings: number;
  /** The unseen cards that could be Kings. */
  kingPlaces: number;
}

/** What one deck can give, once the held cards in `played` are face up. */
export function supplyOf(
  rules: HouseRules,
  view: View,
  stock: number,
  played: { seen: readonly Card[]; hidden: readonly Card[] },
): Supply {
  const piles = view.stocks[stock];
  const holders = [...view.seats, view.gm].filter((holder) => holder.stock === stock);
  const held = holders.flatMap((holder) => holder.hand ?? []);
  const seen = [...held, ...played.hidden, ...(piles?.discard ?? []), ...(piles?.aside ?? [])];
  const unseen = without(freshPacks(piles?.packs ?? 0), seen);
  const kept = without(held, played.seen);
  if (!piles || !unseen || !kept)
    throw new RangeError('The move plays a card that is not in view.');

  const inHiddenHands = holders.reduce((sum, it) => sum + (it.hand ? 0 : it.handSize), 0);
  const kingless = rules.game.kings === 'wild' ? 0 : inHiddenHands - played.hidden.length;
  return {
    counts: {
      unseen: countKinds(unseen),
      discard: countKinds(piles.discard),
      gathered: countKinds([...unseen, ...kept]),
    },
    deckSize: piles.deckSize,
    unseenKings: unseen.filter(isKing).length,
    kingPlaces: unseen.length - kingless,
  };
}

/** The origin of each of `draws`, as the unseen Kings may lie. */
export function runsOf(supply: Supply, draws: readonly Source[]): Distribution<Origin[]> {
  const { counts, deckSize, unseenKings, kingPlaces } = supply;
  if (deckSize - unseenKings >= draws.length) {
    return uniform([draws.map((): Origin => 'unseen')]);
  }
  const inDiscard = counts.discard.reduce((sum, count) => sum + count, 0);
  const holes = draws.filter((draw) => draw === 'hole').length;
  const runs = new Map<Origin[], bigint>();
  const known = new Map<string, Origin[]>();

  for (let pattern = 0; pattern < 2 ** holes; pattern++) {
    const holeIsKing = Array.from({ length: holes }, (_, at) => (pattern >> at) % 2 === 1);
    const left = unseenKings - holeIsKing.filter(Boolean).length;
    for (let inDeck = 0; inDeck <= left; inDeck++) {
      const ways = choose(deckSize, inDeck) * choose(kingPlaces - deckSize - holes, left - inDeck);
      if (ways === 0n) continue;
      let [hole, drawn] = [0, 0];
      const origins = draws.map((draw): Origin => {
        if (draw === 'hole' && !holeIsKing[hole++]) return 'unseen';
        const past = drawn++ - (deckSize - inDeck);
        if (past < 0) return 'unseen';
        return past < inDiscard ? 'discard' : 'gathered';
      });
      addWays(
        runs,
        once(known, origins.join(), () => origins),
        ways,
      );
    }
  }
  return runs;
}
