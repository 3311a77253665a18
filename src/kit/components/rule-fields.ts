import { z } from 'zod';
import type { Path } from '../input/yaml.ts';

export const id = z
  .string()
  .regex(
    /^[a-z0-9]+(-[a-z0-9]+)*$/,
    'Write an id in small letters, digits and hyphens, like my-game.',
  );

/** What every game has, whatever its system. Its title is its page's. */
export const GAME_KEYS = { id, label: z.string().min(1).optional() };

/** A reason that well-formed rules still can't be played. */
export interface Unplayable {
  /** From the `game`, `twist` or `core` key. */
  path: Path;
  message: string;
  fix: string;
}
