import { without } from '../../../kit/engine/cards.ts';
import { capitalized, counted, theCard } from '../../../kit/engine/words.ts';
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
import { creatureAt, holderOf, isFoe, nameOf, type Table } from './table.ts';

type Reason = string | undefined;

const NO_FIGHT = 'There is no fight going on.';

function whyNotFighting(table: Table, who: number): Reason {
  if (!table.fight) return NO_FIGHT;
  const creature = table.fight.creatures[who];
  if (!creature) return 'There is no such creature in this fight.';
  return creature.out ? `${nameOf(table, who)} is out of the fight.` : undefined;
}

function whyNotTurn(table: Table, who: number): Reason {
  if (creatureAt(table, who).turn !== 'done') return undefined;
  return `the count has gone past ${nameOf(table, who)}, and a creature has one turn a round.`;
}

function whyNotMajor(table: Table, who: number, against: number | undefined): Reason {
  if (creatureAt(table, who).acted) {
    return `${nameOf(table, who)} has already taken a major action this round.`;
  }
  if (against === who) return 'Choose another creature as the target.';
  return (
    whyNotTurn(table, who) ?? (against === undefined ? against : whyNotFighting(table, against))
  );
}

function whyNotInitiative(table: Table, { by, play, sharedWith = [] }: InitiativeMove): Reason {
  const { initiative, peril } = creatureAt(table, by);
  if (initiative !== undefined && countHasBegun(table)) {
    return 'The count has begun. Defend, or wait until Time Passes.';
  }
  if (play.length === 0 && (initiative !== undefined || holderOf(table, by).hand.length > 0)) {
    return 'Play a card.';
  }
  for (const other of sharedWith) {
    const absent = whyNotFighting(table, other);
    if (absent) return absent;
    const sharer = creatureAt(table, other);
    if (peril === undefined || sharer.peril !== peril || sharer.initiative !== initiative) {
      return 'Only like foes share a card: those of one peril and one initiative.';
    }
  }
  return undefined;
}

function whyNotMoving(table: Table, { by, to, play, push, adjust }: ZoneMove): Reason {
  const { zone, moved, engagedBy } = creatureAt(table, by);
  if (table.fight?.zones[to] === undefined) return 'There is no such zone.';
  if (to === zone) return 'Moving inside a zone is free, and takes no move.';
  if (Math.abs(to - zone) > 1) return 'A move reaches only the next zone.';
  if (push || adjust) return 'A move has no total to push or nudge.';
  const cost = costOfMoving(table, by);
  if (play.length === cost) return whyNotTurn(table, by);
  const causes = [engagedBy.length > 0 && 'is engaged', moved && 'has used the free move'];
  const cause = `${nameOf(table, by)} ${causes.filter(Boolean).join(' and ')}`;
  return (
    whyNotTurn(table, by) ??
    (cost
      ? `${cause}, so this costs ${counted(cost, 'card')}.`
      : 'This move is free. Play no card.')
  );
}

function whyNotAction(table: Table, move: CardMove): Reason {
  if (move.do === 'check' && !table.fight) {
    return table.seats[move.by] ? undefined : 'Outside a fight, the GM holds no cards.';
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

function whyNotAdjust(game: HandOfFourGame, table: Table, move: CardMove): Reason {
  if (!move.adjust) return undefined;
  const specialty = table.seats[move.by]?.specialty;
  if (!specialty) return `${nameOf(table, move.by)} has no specialty.`;
  if (Math.abs(move.adjust) > game.specialty) {
    return `A specialty moves the total by at most ${game.specialty}.`;
  }
  if (cardsOf(move).some((card) => isOfSuit(card, specialty))) return undefined;
  return `The specialty is ${specialty}, and no card of that suit is played.`;
}

function whyNotCards(game: HandOfFourGame, table: Table, move: CardMove): Reason {
  const { hand } = holderOf(table, move.by);
  const cards = cardsOf(move);
  const mayBeBare = move.do === 'move' || (move.do === 'initiative' && !move.push);
  if (cards.length === 0 && !mayBeBare) {
    return hand.length > 0 ? 'Play a card.' : 'The hand is empty until Time Passes.';
  }
  const missing = cards.find((_, at) => !without(hand, cards.slice(0, at + 1)));
  if (missing) {
    const whose = isFoe(table, move.by) ? 'the GM’s hand' : 'the hand';
    return `${theCard(missing)} ${hand.includes(missing) ? 'is played twice' : `isn’t in ${whose}`}.`;
  }
  const adds = move.do === 'initiative' && creatureAt(table, move.by).initiative !== undefined;
  if (move.play[0]?.sign === 'subtract' && !adds) return 'The first card can’t be subtracted.';
  return whyNotAdjust(game, table, move);
}

function whyNotCombat(game: HandOfFourGame, table: Table, move: StartCombatMove): Reason {
  const { foes, zones = [''], places = [] } = move;
  if (table.fight) return 'A fight is already going on.';
  if (foes.length === 0) return 'A fight needs a foe.';
  if (foes.some(({ peril }) => !Number.isInteger(peril) || peril < 0 || peril > game.peril.most)) {
    return `Peril runs from 0 to ${game.peril.most}.`;
  }
  const stands = [...places, ...foes.map(({ zone = 0 }) => zone)];
  return stands.every((at) => zones[at] !== undefined) ? undefined : 'There is no such zone.';
}

function reasonAgainst(game: HandOfFourGame, table: Table, move: Move): Reason {
  switch (move.do) {
    case 'start-combat':
      return whyNotCombat(game, table, move);
    case 'start-chase':
      return table.fight && 'End the fight first.';
    case 'flip':
      return table.fight && 'In a fight, the GM plays from a hand.';
    case 'end-combat':
      return table.fight ? undefined : NO_FIGHT;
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

/** Undefined for a legal move. It looks at no card of any deck. */
export function whyNot(game: HandOfFourGame, table: Table, move: Move): Reason {
  const reason = reasonAgainst(game, table, move);
  return reason && capitalized(reason);
}
