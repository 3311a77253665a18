import { countRound } from '../../../kit/engine/card-dice.ts';
import { isKing, type Card } from '../../../kit/engine/cards.ts';
import {
  addWays,
  chained,
  summed,
  uniform,
  type Distribution,
} from '../../../kit/odds/distribution.ts';
import { kindOf, type Origin } from '../../duality/odds/kinds.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import { helpersOf, type RollMove } from '../engine/moves.ts';
import { layoutOf, type Reading } from '../engine/pair.ts';
import type { Source } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import { edgeOf, modifierOf } from '../../duality/engine/circumstances.ts';
import { once } from '../../../kit/odds/counting.ts';
import { endingOf, oddsOf, type Ending, type Odds } from '../../duality/odds/odds.ts';
import { bonusWays, countFaces, type Sideways } from '../../duality/odds/bonus-odds.ts';
import { knownCard, pairCases, type PairCase } from './pair-odds.ts';
import { runsOf, supplyOf, type Supply } from './supply.ts';

/** Counts the odds of rolls from one view, and does the work that they share only once. */
class Reckoner {
  private readonly rules: HouseRules;
  private readonly view: View;
  /** A pair that is already on the table. */
  private readonly laid?: Reading;
  private readonly pairs = new Map<string, PairCase[]>();
  private readonly bonuses = new Map<string, Map<string, Distribution<number>>>();
  private readonly runs = new Map<string, Distribution<Ending>>();

  constructor(rules: HouseRules, view: View, laid?: Reading) {
    this.rules = rules;
    this.view = view;
    this.laid = laid;
  }

  private supply(stock: number, move: RollMove): Supply {
    const { gm, seats } = this.view;
    const own = seats[move.seat ?? 0]?.stock === stock;
    const seen = own
      ? [...(move.play ?? []), ...(move.advantageCard ? [move.advantageCard] : [])]
      : [];
    const gmCards = move.gmCard && gm.stock === stock ? [move.gmCard] : [];
    const played = gm.hand
      ? { seen: [...seen, ...gmCards], hidden: [] }
      : { seen, hidden: gmCards };
    return supplyOf(this.rules, this.view, stock, played);
  }

  /** The stand-in for the GM's King, when the GM has a deck apart. */
  private gmStandIn(move: RollMove): Distribution<number> {
    const supply = this.supply(this.view.gm.stock, move);
    return chained(runsOf(supply, ['deck']), ([origin = 'unseen']) => {
      const faces = countFaces(supply.counts[origin], this.rules.core.advantage.die);
      return summed(faces.map((count, face) => [face, BigInt(count)]));
    });
  }

  /** How many of the sideways cards come off the roller's deck, and the top one if it doesn't. */
  private sidewaysPlan(
    move: RollMove,
    stock: number,
  ): { drawn: number; top?: Distribution<number> } {
    if (edgeOf(move) === 0) return { drawn: 0 };
    const { advantageCard, gmCard } = move;
    const known = (card: Card): Distribution<number> =>
      uniform([countRound(card, this.rules.core.advantage.die)]);
    const chosen = advantageCard && !isKing(advantageCard) ? known(advantageCard) : undefined;
    const drawn = chosen ? 0 : 1;
    if (!gmCard) return { drawn, top: chosen };
    if (!isKing(gmCard)) return { drawn, top: known(gmCard) };
    return this.view.gm.stock === stock
      ? { drawn: drawn + 1 }
      : { drawn, top: this.gmStandIn(move) };
  }

  oddsOf(move: RollMove): Odds {
    const stock = this.view.seats[move.seat ?? 0]?.stock ?? 0;
    const supply = this.supply(stock, move);
    const pair = (this.laid ? [] : layoutOf(this.rules, move))
      .filter((step) => !knownCard(step))
      .map((step): Source => (step.from === 'hole' ? 'hole' : 'deck'));
    const { drawn, top } = this.sidewaysPlan(move, stock);
    const after = Array.from({ length: drawn + helpersOf(move) }, (): Source => 'deck');

    const endings = chained(runsOf(supply, [...pair, ...after]), (origins) => {
      const sideways: Sideways = {
        edge: edgeOf(move),
        drawn: origins.slice(pair.length, pair.length + drawn),
        top,
        helpers: origins.slice(pair.length + drawn),
      };
      return this.oddsOfRun(move, supply, origins.slice(0, pair.length), sideways);
    });
    return oddsOf(endings);
  }

  private oddsOfRun(
    move: RollMove,
    { counts }: Supply,
    origins: Origin[],
    sideways: Sideways,
  ): Distribution<Ending> {
    const { rules, laid } = this;
    const after = [...sideways.drawn, ...sideways.helpers];
    const tracksFaces = after.length > 0;
    const modifier = modifierOf(move);
    const drawing = (from: Origin[]): string =>
      from.map((it) => `${it}${counts[it].join('.')}`).join();
    const played = move.play?.map((card) => (isKing(card) ? 'K' : kindOf(card)));
    const pairKey = [
      move.do,
      played,
      move.difficulty,
      modifier,
      tracksFaces,
      drawing(origins),
    ].join('|');
    const bonusKey = [
      sideways.edge,
      [...(sideways.top ?? [])],
      sideways.drawn.length,
      drawing(after),
    ].join('|');

    return once(this.runs, `${pairKey}|${bonusKey}`, () => {
      const { die } = rules.core.advantage;
      const faces = {
        unseen: countFaces(counts.unseen, die),
        discard: countFaces(counts.discard, die),
        gathered: countFaces(counts.gathered, die),
      };
      const cases = once(this.pairs, pairKey, () =>
        laid
          ? [{ gone: [], key: '', endings: uniform([endingOf(laid.sum, laid.with)]) }]
          : pairCases(rules, move, layoutOf(rules, move), { counts, origins, tracksFaces }),
      );
      const bonuses = once(this.bonuses, bonusKey, () => new Map<string, Distribution<number>>());
      const endings = new Map<Ending, bigint>();
      for (const { gone, key, endings: pairs } of cases) {
        for (const [bonus, ways] of once(bonuses, key, () => bonusWays(faces, gone, sideways))) {
          pairs.forEach((some, pair) =>
            addWays(endings, endingOf(pair.total + modifier + bonus, pair.with), some * ways),
          );
        }
      }
      return endings;
    });
  }
}

/**
 * The exact odds of each legal move, for whoever has this view. A view holds no face-down card, so
 * neither can the odds. Play Two is taken to keep the better pair.
 */
export function oddsOfRolls(rules: HouseRules, view: View, moves: readonly RollMove[]): Odds[] {
  const reckoner = new Reckoner(rules, view);
  return moves.map((move) => reckoner.oddsOf({ ...move, keep: undefined }));
}

export function oddsOfRoll(rules: HouseRules, view: View, move: RollMove): Odds {
  return new Reckoner(rules, view).oddsOf({ ...move, keep: undefined });
}

/** The odds of a roll whose pair is face up, for a view of `tableAtPair`. */
export function oddsAfterPair(rules: HouseRules, view: View, move: RollMove, pair: Reading): Odds {
  return new Reckoner(rules, view, pair).oddsOf({ ...move, play: [] });
}
