import { countRound } from '../../../kit/engine/card-dice.ts';
import { isKing, type Card } from '../../../kit/engine/cards.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import { helpersOf, type RollMove } from '../engine/moves.ts';
import { layoutOf } from '../engine/pair.ts';
import type { Source } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import { edgeOf, modifierOf } from '../../duality/engine/circumstances.ts';
import { once } from '../../../kit/odds/counting.ts';
import { Endings, mixOdds, type Odds } from '../../duality/odds/odds.ts';
import { bonusWays, countFaces, type FaceWays, type Sideways } from './bonus-odds.ts';
import { knownCard, pairCases, type PairCase } from './pair-odds.ts';
import { kindOf, runsOf, supplyOf, type Origin, type Supply } from './supply.ts';

/** Counts the odds of rolls from one view, and does the work that they share only once. */
class Reckoner {
  private readonly rules: HouseRules;
  private readonly view: View;
  private readonly pairs = new Map<string, PairCase[]>();
  private readonly bonuses = new Map<string, Map<string, Map<number, bigint>>>();
  private readonly runs = new Map<string, Odds>();

  constructor(rules: HouseRules, view: View) {
    this.rules = rules;
    this.view = view;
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
  private gmStandIn(move: RollMove): FaceWays {
    const supply = this.supply(this.view.gm.stock, move);
    const cases = runsOf(supply, ['deck']).map(({ origins: [origin = 'unseen'], ways }) => {
      const faces = new Endings();
      countFaces(supply.counts[origin], this.rules.core.advantage.die).forEach((count, face) =>
        faces.add(face, 'fear', BigInt(count)),
      );
      return { odds: faces.odds(), ways };
    });
    return mixOdds(cases).endings.map(({ total, ways }) => [total, ways]);
  }

  /** How many of the sideways cards come off the roller's deck, and the top one if it doesn't. */
  private sidewaysPlan(move: RollMove, stock: number): { drawn: number; top?: FaceWays } {
    if (edgeOf(move) === 0) return { drawn: 0 };
    const { advantageCard, gmCard } = move;
    const known = (card: Card): FaceWays => [[countRound(card, this.rules.core.advantage.die), 1n]];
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
    const pair = layoutOf(this.rules, move)
      .filter((step) => !knownCard(step))
      .map((step): Source => (step.from === 'hole' ? 'hole' : 'deck'));
    const { drawn, top } = this.sidewaysPlan(move, stock);
    const after = Array.from({ length: drawn + helpersOf(move) }, (): Source => 'deck');

    const cases = runsOf(supply, [...pair, ...after]).map(({ origins, ways }) => {
      const sideways: Sideways = {
        edge: edgeOf(move),
        drawn: origins.slice(pair.length, pair.length + drawn),
        top,
        helpers: origins.slice(pair.length + drawn),
      };
      return { odds: this.oddsOfRun(move, supply, origins.slice(0, pair.length), sideways), ways };
    });
    return mixOdds(cases);
  }

  private oddsOfRun(
    move: RollMove,
    { counts }: Supply,
    origins: Origin[],
    sideways: Sideways,
  ): Odds {
    const { rules } = this;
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
    const bonusKey = [sideways.edge, sideways.top, sideways.drawn.length, drawing(after)].join('|');

    return once(this.runs, `${pairKey}|${bonusKey}`, () => {
      const { die } = rules.core.advantage;
      const faces = {
        unseen: countFaces(counts.unseen, die),
        discard: countFaces(counts.discard, die),
        gathered: countFaces(counts.gathered, die),
      };
      const cases = once(this.pairs, pairKey, () =>
        pairCases(rules, move, layoutOf(rules, move), { counts, origins, tracksFaces }),
      );
      const bonuses = once(this.bonuses, bonusKey, () => new Map<string, Map<number, bigint>>());
      const endings = new Endings();
      for (const { gone, key, endings: pairs } of cases) {
        for (const [bonus, ways] of once(bonuses, key, () => bonusWays(faces, gone, sideways))) {
          for (const it of pairs) endings.add(it.total + modifier + bonus, it.with, it.ways * ways);
        }
      }
      return endings.odds();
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
