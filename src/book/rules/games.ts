import { z } from 'zod';
import type { Game } from '../../engine/rule-set.ts';
import { daggerdeckGame, whyDaggerdeckUnplayable } from './daggerdeck.ts';
import type { Unplayable } from './fields.ts';

/** The `game` frontmatter of every system. */
export const gameSchema = z.discriminatedUnion('system', [daggerdeckGame]);

export function whyGameUnplayable(game: Game): Unplayable[] {
  switch (game.system) {
    case 'daggerdeck':
      return whyDaggerdeckUnplayable(game);
  }
}
