import { askOf } from './check.ts';
import { compareTurns, initiativeOf, turnOrder } from './count.ts';
import type { Dealer } from './dealer.ts';
import type {
  ActMove,
  AttackMove,
  InitiativeMove,
  MinorMove,
  StartCombatMove,
  ZoneMove,
} from './moves.ts';
import { damageOf } from './rules.ts';
import { creatureAt, type Creature, type Fight, type Table } from './table.ts';

const NEW_ROUND = { turn: 'waiting', moved: false, acted: false } as const;

export function fightOf({ seats }: Table, move: StartCombatMove): Fight {
  const { foes, zones = [''], places = [] } = move;
  const fresh = { engagedBy: [], damage: 0, out: false, ...NEW_ROUND };
  const creatures: Creature[] = [
    ...seats.map(({ name }, at) => ({ ...fresh, name, zone: places[at] ?? 0 })),
    ...foes.map(({ name, called, peril, zone = 0 }) => ({
      ...fresh,
      name,
      ...(called && { called }),
      peril,
      zone,
    })),
  ];
  return { round: 1, zones, creatures };
}

export function restartCount(fight: Fight): void {
  for (const creature of fight.creatures) Object.assign(creature, NEW_ROUND);
}

export function nextRound(fight: Fight): void {
  fight.round++;
  restartCount(fight);
}

/** Runs the count up to this creature. Those that it passes have let their turns go. */
function takeTurn({ table, events }: Dealer, who: number): Creature {
  const creature = creatureAt(table, who);
  if (creature.turn === 'taking') return creature;
  for (const other of turnOrder(table)) {
    const earlier = creatureAt(table, other);
    const counted = earlier.initiative !== undefined && compareTurns(table, other, who) < 0;
    const passed = earlier.turn === 'waiting' && counted;
    if (passed) events.push({ type: 'passed', who: other });
    if (passed || earlier.turn === 'taking') earlier.turn = 'done';
  }
  creature.turn = 'taking';
  return creature;
}

export function endTurn(dealer: Dealer, who: number): void {
  takeTurn(dealer, who).turn = 'done';
  dealer.events.push({ type: 'passed', who });
}

function setInitiative({ table, events }: Dealer, who: number, wanted: number): void {
  const creature = creatureAt(table, who);
  const to = Math.max(0, wanted);
  events.push({ type: 'initiative', who, from: creature.initiative, to, wanted });
  creature.initiative = to;
}

export function playInitiative(dealer: Dealer, move: InitiativeMove): void {
  const { total, joker } = dealer.playCards(move);
  const wanted = joker ? 0 : initiativeOf(dealer.table, move.by) + total;
  for (const who of new Set([move.by, ...(move.sharedWith ?? [])])) {
    setInitiative(dealer, who, wanted);
  }
}

export function attack(dealer: Dealer, move: AttackMove): void {
  const { game, table, events } = dealer;
  const attacker = takeTurn(dealer, move.by);
  const target = creatureAt(table, move.against);
  attacker.acted = true;
  const result = dealer.playCards(move, { target: initiativeOf(table, move.against) });
  if (result.success) {
    const amount = damageOf(game, result.total, result.exact);
    events.push({ type: 'damaged', who: move.against, amount, from: target.damage });
    target.damage += amount;
  }
  if (target.zone === attacker.zone && !target.engagedBy.includes(move.by)) {
    target.engagedBy = [...target.engagedBy, move.by];
    events.push({ type: 'engaged', who: move.against, by: move.by });
  }
}

export function act(dealer: Dealer, move: ActMove): void {
  takeTurn(dealer, move.by).acted = true;
  const { success } = dealer.playCards(move, askOf(dealer.game, move));
  if (!success || !move.lowers) return;
  const { who, amount } = move.lowers;
  setInitiative(dealer, who, initiativeOf(dealer.table, who) - amount);
}

export function minorAction(dealer: Dealer, move: MinorMove): void {
  const { total, joker } = dealer.playCards(move);
  if (move.do === 'defend' && !joker) setInitiative(dealer, move.by, total);
}

/** Ends every engagement that a creature is part of. */
function release(table: Table, who: number): void {
  for (const [at, creature] of table.fight?.creatures.entries() ?? []) {
    creature.engagedBy = at === who ? [] : creature.engagedBy.filter((by) => by !== who);
  }
}

export function changeZone(dealer: Dealer, move: ZoneMove): void {
  const creature = takeTurn(dealer, move.by);
  const paid = { extra: creature.moved, brokeAway: creature.engagedBy.length > 0 };
  creature.moved = true;
  if (move.play.length > 0 && dealer.playCards(move).joker) return;
  creature.zone = move.to;
  release(dealer.table, move.by);
  dealer.events.push({ type: 'moved', who: move.by, to: move.to, ...paid });
}

export function drop({ table, events }: Dealer, who: number): void {
  creatureAt(table, who).out = true;
  release(table, who);
  events.push({ type: 'dropped', who });
}
