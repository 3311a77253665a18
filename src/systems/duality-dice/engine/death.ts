import { DUALITY_SIDES } from '../../duality/engine/outcome.ts';
import { scarsAt } from './harm.ts';
import type { DeathMove } from './moves.ts';
import { characterAt, topOf } from './table.ts';
import type { Turn } from './turn.ts';

function avoidDeath(turn: Turn, who: number): void {
  const character = characterAt(turn.table, who);
  const die = turn.die(DUALITY_SIDES);
  const scarred = scarsAt(character.level, die.face);
  turn.events.push({ type: 'avoided', who, die, scarred });
  if (scarred) turn.move(who, 'scars', 1);
  const unheld = character.hope - topOf(turn.rules, character, 'hope');
  if (unheld > 0) turn.move(who, 'hope', -unheld);
  turn.become(who, 'unconscious');
}

function riskItAll(turn: Turn, who: number, forStress: number): void {
  const { hp, stress } = characterAt(turn.table, who);
  const pair = turn.pair();
  // With Hope, the Hope die is the higher one, so dice and cards read alike.
  const higher = Math.max(...pair.dice.map((it) => it.face));
  const cleared = { critical: hp + stress, hope: higher, fear: 0 }[pair.with];
  turn.events.push({ type: 'risked', pair, cleared });
  turn.become(who, pair.with === 'fear' ? 'dead' : 'up');
  const healed = -turn.move(who, 'hp', Math.min(forStress, stress, cleared) - cleared);
  turn.move(who, 'stress', healed - cleared);
}

export function deathMove(turn: Turn, move: DeathMove): void {
  const { who = 0, stress = 0 } = move;
  if (move.do === 'avoid-death') return avoidDeath(turn, who);
  if (move.do === 'risk-it-all') return riskItAll(turn, who, stress);
  turn.events.push({ type: 'blazed' });
  turn.become(who, 'dead');
}
