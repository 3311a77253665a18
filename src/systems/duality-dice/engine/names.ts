import type { Message } from '../../../kit/messages/message.ts';
import { namedResource } from '../../duality/engine/spoils.ts';
import type { RestChoice } from './moves.ts';
import type { Character, Condition, Track } from './table.ts';
import { say } from './words/index.ts';

/** The values for a sentence about a character. One with no name is "you". */
export function naming({ name }: Character): { name: string; named: boolean } {
  return { name, named: name !== '' };
}

export function namedTrack(track: Track): Message {
  const own = track === 'hp' || track === 'armor' || track === 'scars';
  return own ? say.message('track', { track }) : namedResource(track);
}

export function namedCondition(condition: Condition): Message {
  return say.message('condition', { condition });
}

export function namedRestMove(choice: RestChoice): Message {
  return say.message('restMove', { choice });
}
