import type { RestChoice, RestMove } from './moves.ts';
import { tierOf } from './rules.ts';
import { characterAt, topOf } from './table.ts';
import type { Turn } from './turn.ts';

/** Armor counts the slots that are free, and the others count what is marked. */
const MENDS = {
  wounds: { track: 'hp', sign: -1 },
  stress: { track: 'stress', sign: -1 },
  armor: { track: 'armor', sign: 1 },
} as const;

function recover(turn: Turn, { length, moves }: RestMove, who: number, choice: RestChoice): void {
  const { game } = turn.rules;
  const noted = { type: 'recovered', who, choice } as const;
  if (choice === 'project') {
    turn.events.push({ ...noted, amount: 0 });
  } else if (choice === 'prepare') {
    const together = moves.filter((each) => each.includes('prepare')).length > 1;
    const amount = game.rests.prepare[together ? 'together' : 'alone'];
    turn.events.push({ ...noted, amount });
    turn.move(who, 'hope', amount);
  } else {
    const character = characterAt(turn.table, who);
    const { track, sign } = MENDS[choice];
    const die = length === 'short' ? turn.die(game.rests.short.die) : undefined;
    const amount = die
      ? die.face + tierOf(game, character.level)
      : topOf(turn.rules, character, track);
    turn.events.push({ ...noted, amount, die });
    turn.move(who, track, sign * amount);
  }
}

export function rest(turn: Turn, move: RestMove): void {
  const { length, moves } = move;
  const { table } = turn;
  for (const [who, choices] of moves.entries()) {
    for (const choice of choices) recover(turn, move, who, choice);
    const sleeps = characterAt(table, who).state === 'unconscious';
    if (sleeps && length === 'long') turn.become(who, 'up');
  }
  const die = turn.die(turn.rules.game.rests[length].fear);
  const living = table.party.filter(({ state }) => state !== 'dead').length;
  const fear = die.face + (length === 'long' ? living : 0);
  table.shortRests = length === 'long' ? 0 : table.shortRests + 1;
  turn.events.push({ type: 'rested', length, die, fear });
  turn.move(0, 'fear', fear);
}
