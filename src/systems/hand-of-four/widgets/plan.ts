import type { Card } from '../../../kit/engine/cards.ts';
import { askOf, type Ask, type Sign } from '../engine/check.ts';
import {
  compareTurns,
  countHasBegun,
  initiativeOf,
  turnOrder,
  whoseTurn,
} from '../engine/count.ts';
import type { CardMove } from '../engine/moves.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { creatureAt, holderOf, isFoe, type Table } from '../engine/table.ts';

export type Deed = CardMove['do'];

/** A move that the reader is still putting together. */
export interface Plan {
  by: number;
  deed: Deed;
  /** Places in the hand, in the order that they were picked. */
  picks: { at: number; sign: Sign }[];
  adjust: number;
  against: number;
  to: number;
  /** How far a successful `act` lowers an initiative. */
  lowers: number;
  shares: boolean;
}

function unready(table: Table): number | undefined {
  const at = table.fight?.creatures.findIndex((it) => !it.out && it.initiative === undefined);
  return at === -1 ? undefined : at;
}

/** Whom the fight is waiting for. */
export function awaited(table: Table): number | undefined {
  return unready(table) ?? whoseTurn(table);
}

export function isUp(table: Table, who: number): boolean {
  const up = unready(table) === undefined ? whoseTurn(table) : undefined;
  if (up === undefined || creatureAt(table, who).turn === 'done') return false;
  return up === who || (creatureAt(table, up).turn === 'waiting' && !compareTurns(table, up, who));
}

/**
 * Minor actions come after someone's major action. The engine leaves this to its caller, since a
 * worked example may show one by itself.
 */
export function isTooSoon({ fight }: Table, deed: Deed): boolean {
  return (deed === 'defend' || deed === 'spend') && !fight?.creatures.some((it) => it.acted);
}

export function deedsOf(table: Table, who: number): Deed[] {
  if (!table.fight) return ['check'];
  if (unready(table) !== undefined) return ['initiative'];
  const major: Deed[] = creatureAt(table, who).acted ? [] : ['attack', 'act'];
  const turn: Deed[] = isUp(table, who) ? [...major, 'move'] : [];
  const between = table.fight.round > 1 && !countHasBegun(table);
  const deeds: Deed[] = [...turn, 'defend', 'spend', ...(between ? ['initiative' as const] : [])];
  return deeds.filter((deed) => !isTooSoon(table, deed));
}

/** The other side, those in the same zone first. */
export function opponentsOf(table: Table, who: number): number[] {
  const away = (other: number): number =>
    Math.abs(creatureAt(table, other).zone - creatureAt(table, who).zone);
  return turnOrder(table)
    .filter((other) => isFoe(table, other) !== isFoe(table, who))
    .sort((one, other) => away(one) - away(other) || one - other);
}

export function zonesBeside({ fight }: Table, who: number): number[] {
  const zone = fight?.creatures[who]?.zone ?? 0;
  return [zone + 1, zone - 1].filter((at) => fight?.zones[at] !== undefined);
}

/** The foes that could share this one's first initiative card. */
export function likeFoes(table: Table, who: number): number[] {
  const { peril, initiative } = creatureAt(table, who);
  return turnOrder(table).filter((other) => {
    const foe = creatureAt(table, other);
    const alike = peril !== undefined && foe.peril === peril && foe.initiative === initiative;
    return other !== who && alike;
  });
}

export function firstPlan(table: Table, who: number): Plan {
  // A creature with nothing to do yet is told why it can't defend.
  const [deed = 'defend'] = deedsOf(table, who);
  const [against = who] = opponentsOf(table, who);
  const [to = 0] = zonesBeside(table, who);
  return { by: who, deed, picks: [], adjust: 0, against, to, lowers: 1, shares: true };
}

/** Whether the cards are added to an initiative that is already there. */
export function addsOn(table: Table, who: number, deed: Deed): boolean {
  return deed === 'initiative' && creatureAt(table, who).initiative !== undefined;
}

/** A tap adds a card, a second subtracts it where that is allowed, and a third takes it back. */
export function tapped(table: Table, plan: Plan, at: number): Plan {
  const place = plan.picks.findIndex((pick) => pick.at === at);
  const signless = (order: number): boolean =>
    plan.deed === 'move' || (order === 0 && !addsOn(table, plan.by, plan.deed));
  let picks: Plan['picks'];
  if (place < 0) picks = [...plan.picks, { at, sign: 'add' }];
  else if (signless(place) || plan.picks[place]?.sign === 'subtract') {
    picks = plan.picks.toSpliced(place, 1);
  } else picks = plan.picks.with(place, { at, sign: 'subtract' });
  picks = picks.map((pick, order) => (signless(order) ? { ...pick, sign: 'add' } : pick));
  return { ...plan, picks, adjust: 0 };
}

export function moveOf(table: Table, plan: Plan, ask: Ask): CardMove {
  const { by } = plan;
  const { hand } = holderOf(table, by);
  const play = plan.picks.map(({ at, sign }) => ({ card: hand[at] as Card, sign }));
  const playing = { by, play, adjust: plan.adjust || undefined };
  switch (plan.deed) {
    case 'check':
      return { do: 'check', ...playing, ...ask };
    case 'act':
      return { do: 'act', ...playing, ...ask, lowers: { who: plan.against, amount: plan.lowers } };
    case 'attack':
      return { do: 'attack', ...playing, against: plan.against };
    case 'move':
      return { do: 'move', ...playing, to: plan.to };
    case 'initiative':
      return { do: 'initiative', ...playing, sharedWith: plan.shares ? likeFoes(table, by) : [] };
    default:
      return { do: plan.deed, ...playing };
  }
}

/** What the move must meet, if it can fail. */
export function askIn(game: HandOfFourGame, table: Table, move: CardMove): Ask | undefined {
  if (move.do === 'attack') return { target: initiativeOf(table, move.against) };
  return move.do === 'check' || move.do === 'act' ? askOf(game, move) : undefined;
}
