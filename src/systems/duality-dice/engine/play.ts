import { refusal, type Verdict } from '../../../kit/engine/verdict.ts';
import { textOf } from '../../../kit/messages/catalog.ts';
import { chargesOf } from './costs.ts';
import { deathMove } from './death.ts';
import type { Event } from './events.ts';
import { harmOf, thresholdsOf } from './harm.ts';
import { objectionTo } from './legality.ts';
import { ADJUSTED, type AdjustMove, type DamageMove, type Move } from './moves.ts';
import { rest } from './rests.ts';
import { gmAttack, makeRolls, rollDice } from './rolls.ts';
import type { DiceRules } from './rules.ts';
import { characterAt, CONDITIONS, type Table } from './table.ts';
import { Turn } from './turn.ts';

function takeDamage(turn: Turn, move: DamageMove): void {
  const { game } = turn.rules;
  const { who = 0 } = move;
  const thresholds = thresholdsOf(game, characterAt(turn.table, who));
  const harm = harmOf(game, thresholds, move);
  turn.events.push({ type: 'harmed', move, thresholds, harm });
  if (harm.armored) turn.move(who, 'armor', -1);
  turn.move(who, 'hp', harm.marks);
}

function markStress(turn: Turn, who: number, amount: number): void {
  if (turn.move(who, 'stress', amount) >= amount) return;
  turn.events.push({ type: 'overflowed', who });
  turn.move(who, 'hp', turn.rules.game.marks.overflow);
}

function adjust(turn: Turn, move: AdjustMove): void {
  const { who = 0, gain = [], lose = [] } = move;
  for (const track of ADJUSTED) {
    const amount = move[track];
    if (amount && track === 'stress') markStress(turn, who, amount);
    else if (amount) turn.move(who, track, amount);
  }
  const held = [...characterAt(turn.table, who).conditions, ...gain];
  const conditions = CONDITIONS.filter((it) => held.includes(it) && !lose.includes(it));
  turn.change(who, { conditions });
}

/** Advancements are the player's to choose, so only the level and the thresholds move. */
function levelUp(turn: Turn): void {
  const rise = turn.rules.game.levels.thresholds;
  for (const [who, { level, thresholds, state }] of turn.table.party.entries()) {
    if (state === 'dead') continue;
    turn.change(who, {
      level: level + 1,
      thresholds: thresholds && [thresholds[0] + rise, thresholds[1] + rise],
    });
    turn.events.push({ type: 'leveled', who, level: level + 1 });
  }
}

function make(turn: Turn, move: Move): void {
  switch (move.do) {
    case 'roll':
    case 'tag-team':
      return makeRolls(turn, move);
    case 'gm-attack':
      return gmAttack(turn, move);
    case 'roll-dice':
      return rollDice(turn, move);
    case 'take-damage':
      return takeDamage(turn, move);
    case 'mark-stress':
      return markStress(turn, move.who ?? 0, move.amount);
    case 'rest':
      return rest(turn, move);
    case 'blaze-of-glory':
    case 'avoid-death':
    case 'risk-it-all':
      return deathMove(turn, move);
    case 'adjust':
      return adjust(turn, move);
    case 'level-up':
      return levelUp(turn);
    case 'new-night':
      for (const character of turn.table.party) character.teamed = false;
      turn.events.push({ type: 'new-night' });
      return;
    case 'hope-feature':
      // Its price is paid, and the class says what it does.
      return;
  }
}

export function play(rules: DiceRules, table: Table, move: Move): Verdict<Table, Event> {
  const objection = objectionTo(rules, table, move);
  if (objection) return refusal(objection);

  const turn = new Turn(rules, table);
  for (const charge of chargesOf(rules, move)) {
    turn.events.push({ type: 'paid', ...charge, bought: textOf(charge.purchase) });
    turn.move(charge.who, 'hope', -charge.hope);
  }
  make(turn, move);
  return { ok: true, state: turn.finish(), events: turn.events };
}
