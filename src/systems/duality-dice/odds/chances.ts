import Fraction from 'fraction.js';
import type { HouseRules } from '../../daggerdeck/engine/house-rules.ts';
import { undealtTable } from '../../daggerdeck/engine/setup.ts';
import { stockOf } from '../../daggerdeck/engine/table.ts';
import { viewOf } from '../../daggerdeck/engine/view.ts';
import { gmHit, scarsAt } from '../engine/harm.ts';
import type { GmAttackMove } from '../engine/moves.ts';
import type { DiceGame, DiceRules } from '../engine/rules.ts';
import type { Table } from '../engine/table.ts';
import { edgeOf, type Circumstances } from '../../duality/engine/circumstances.ts';
import { DUALITY_SIDES } from '../../duality/engine/outcome.ts';
import { oddsOfRoll } from '../../daggerdeck/odds/roll-odds.ts';
import { diceOdds, facesOf } from '../../duality/odds/dice.ts';
import type { Odds } from '../../duality/odds/odds.ts';

/** From cards, a roll is that of a card game with no hand, whose Kings are discarded. */
export function rollOdds({ core, game }: DiceRules, table: Table, call: Circumstances): Odds {
  if (table.source === 'dice') return diceOdds(core, call);
  const { id, title, label } = game;
  const rules: HouseRules = {
    core,
    game: { id, title, label, system: 'daggerdeck', hand: 0, hole: 0, kings: 'wild' },
    moves: {},
  };
  const seen = undealtTable(rules, {}, 0);
  Object.assign(stockOf(seen, 0), { deck: table.deck, discard: table.discard });
  const { modifier, experiences, advantage, disadvantage, helpers } = call;
  const move = { do: 'roll', modifier, experiences, advantage, disadvantage, helpers } as const;
  return oddsOfRoll(rules, viewOf(rules, seen, 0), move);
}

function shareOf(faces: readonly number[], holds: (face: number) => boolean): Fraction {
  return new Fraction(faces.filter(holds).length, faces.length);
}

export function chanceOfHit(game: DiceGame, attack: Omit<GmAttackMove, 'do'>): Fraction {
  const once = shareOf(facesOf(game.gm.die), (face) => gmHit(game, face, attack).hit);
  const edge = edgeOf(attack);
  if (edge === 0) return once;
  return edge < 0 ? once.pow(2) : once.mul(2).sub(once.pow(2));
}

export function chanceOfScar(level: number): Fraction {
  return shareOf(facesOf(DUALITY_SIDES), (face) => scarsAt(level, face));
}
