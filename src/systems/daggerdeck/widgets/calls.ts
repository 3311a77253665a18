import type { Call } from '../engine/legal-rolls.ts';
import type { Move } from '../engine/moves.ts';

/** All that was settled before the move's cards were picked. Only a roll has a call. */
export function callOf(move: Move | undefined): Call | undefined {
  if (move?.do === 'tag-team') return callOf(move.rolls[0]);
  if (move?.do !== 'roll' && move?.do !== 'play-two' && move?.do !== 'play-double')
    return undefined;
  const { difficulty, modifier, experiences, advantage, disadvantage } = move;
  const { helpers, helpedBy, reaction } = move;
  return {
    difficulty,
    modifier,
    experiences,
    advantage,
    disadvantage,
    helpers,
    helpedBy,
    reaction,
  };
}

/** The numbers stay for the next roll. Nothing that costs Hope does, so none is spent by mistake. */
export function carried({ difficulty, modifier }: Call): Call {
  return { difficulty, modifier };
}

/** The call as `seat` answers it: nobody helps themselves, and an empty Experience is free. */
export function callFor(seat: number, call: Call): Call {
  const experiences = call.experiences?.filter((modifier) => modifier !== 0);
  const helpedBy = call.helpedBy?.filter((helper) => helper !== seat);
  return { ...call, seat, experiences, helpedBy };
}
