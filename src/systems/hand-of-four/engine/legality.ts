import { namedSuit, theCard } from '../../../kit/engine/card-names.ts';
import { without } from '../../../kit/engine/cards.ts';
import { reasonOf, type Objection } from '../../../kit/engine/verdict.ts';
import { isOfSuit } from './check.ts';
import { costOfMoving, countHasBegun } from './count.ts';
import {
  cardsOf,
  type CardMove,
  type InitiativeMove,
  type Move,
  type StartCombatMove,
  type ZoneMove,
} from './moves.ts';
import type { HandOfFourGame } from './rules.ts';
import { creatureAt, holderOf, isFoe, namedAt, type Table } from './table.ts';
import { say } from './words/index.ts';

function whyNotFighting(table: Table, who: number): Objection {
  if (!table.fight) return say.message('noFight');
  const creature = table.fight.creatures[who];
  if (!creature) return say.message('noSuchCreature');
  return creature.out ? say.message('outOfFight', { name: namedAt(table, who) }) : undefined;
}

function whyNotTurn(table: Table, who: number): Objection {
  if (creatureAt(table, who).turn !== 'done') return undefined;
  return say.message('turnGone', { name: namedAt(table, who) });
}

function whyNotMajor(table: Table, who: number, against: number | undefined): Objection {
  if (creatureAt(table, who).acted) {
    return say.message('alreadyActed', { name: namedAt(table, who) });
  }
  if (against === who) return say.message('ownTarget');
  return (
    whyNotTurn(table, who) ?? (against === undefined ? against : whyNotFighting(table, against))
  );
}

function whyNotInitiative(table: Table, { by, play, sharedWith = [] }: InitiativeMove): Objection {
  const { initiative, peril } = creatureAt(table, by);
  if (initiative !== undefined && countHasBegun(table)) {
    return say.message('countBegun');
  }
  if (play.length === 0 && (initiative !== undefined || holderOf(table, by).hand.length > 0)) {
    return say.message('playACard');
  }
  for (const other of sharedWith) {
    const absent = whyNotFighting(table, other);
    if (absent) return absent;
    const sharer = creatureAt(table, other);
    if (peril === undefined || sharer.peril !== peril || sharer.initiative !== initiative) {
      return say.message('notAlike');
    }
  }
  return undefined;
}

function whyNotMoving(table: Table, { by, to, play, push, adjust }: ZoneMove): Objection {
  const { zone, moved, engagedBy } = creatureAt(table, by);
  if (table.fight?.zones[to] === undefined) return say.message('noSuchZone');
  if (to === zone) return say.message('sameZone');
  if (Math.abs(to - zone) > 1) return say.message('zoneTooFar');
  if (push || adjust) return say.message('moveHasNoTotal');
  const cost = costOfMoving(table, by);
  if (play.length === cost) return whyNotTurn(table, by);
  const cause = engagedBy.length === 0 ? 'moved' : moved ? 'both' : 'engaged';
  return (
    whyNotTurn(table, by) ??
    (cost
      ? say.message('moveCosts', { name: namedAt(table, by), cause, cost })
      : say.message('moveIsFree'))
  );
}

function whyNotAction(table: Table, move: CardMove): Objection {
  if (move.do === 'check' && !table.fight) {
    return table.seats[move.by] ? undefined : say.message('gmHasNoHand');
  }
  const absent = whyNotFighting(table, move.by);
  if (absent) return absent;
  switch (move.do) {
    case 'initiative':
      return whyNotInitiative(table, move);
    case 'attack':
      return whyNotMajor(table, move.by, move.against);
    case 'act':
      return whyNotMajor(table, move.by, move.lowers?.who);
    case 'move':
      return whyNotMoving(table, move);
    default:
      return undefined;
  }
}

function whyNotAdjust(game: HandOfFourGame, table: Table, move: CardMove): Objection {
  if (!move.adjust) return undefined;
  const specialty = table.seats[move.by]?.specialty;
  if (!specialty) return say.message('noSpecialty', { name: namedAt(table, move.by) });
  if (Math.abs(move.adjust) > game.specialty) {
    return say.message('specialtyTooFar', { most: game.specialty });
  }
  if (cardsOf(move).some((card) => isOfSuit(card, specialty))) return undefined;
  return say.message('specialtyNotPlayed', { suit: namedSuit(specialty) });
}

function whyNotCards(game: HandOfFourGame, table: Table, move: CardMove): Objection {
  const { hand } = holderOf(table, move.by);
  const cards = cardsOf(move);
  const mayBeBare = move.do === 'move' || (move.do === 'initiative' && !move.push);
  if (cards.length === 0 && !mayBeBare) {
    return hand.length > 0 ? say.message('playACard') : say.message('emptyHand');
  }
  const missing = cards.find((_, at) => !without(hand, cards.slice(0, at + 1)));
  if (missing) {
    const card = theCard(missing);
    if (hand.includes(missing)) return say.message('playedTwice', { card });
    return say.message('notInHand', { card, gm: isFoe(table, move.by) });
  }
  const adds = move.do === 'initiative' && creatureAt(table, move.by).initiative !== undefined;
  if (move.play[0]?.sign === 'subtract' && !adds) return say.message('firstSubtracted');
  return whyNotAdjust(game, table, move);
}

function whyNotCombat(game: HandOfFourGame, table: Table, move: StartCombatMove): Objection {
  const { foes, zones = [''], places = [] } = move;
  if (table.fight) return say.message('alreadyFighting');
  if (foes.length === 0) return say.message('noFoes');
  if (foes.some(({ peril }) => !Number.isInteger(peril) || peril < 0 || peril > game.peril.most)) {
    return say.message('perilOutOfRange', { most: game.peril.most });
  }
  const stands = [...places, ...foes.map(({ zone = 0 }) => zone)];
  return stands.every((at) => zones[at] !== undefined) ? undefined : say.message('noSuchZone');
}

/** It looks at no card of any deck. */
export function objectionTo(game: HandOfFourGame, table: Table, move: Move): Objection {
  switch (move.do) {
    case 'start-combat':
      return whyNotCombat(game, table, move);
    case 'start-chase':
      return table.fight && say.message('endFightFirst');
    case 'flip':
      return table.fight && say.message('flipInFight');
    case 'end-combat':
      return table.fight ? undefined : say.message('noFight');
    case 'time-passes':
      return undefined;
    case 'drop':
      return whyNotFighting(table, move.by);
    case 'end-turn':
      return whyNotFighting(table, move.by) ?? whyNotTurn(table, move.by);
    default:
      return whyNotAction(table, move) ?? whyNotCards(game, table, move);
  }
}

/** A sentence for the player, if the move isn't legal. */
export function whyNot(game: HandOfFourGame, table: Table, move: Move): string | undefined {
  return reasonOf(objectionTo(game, table, move));
}
