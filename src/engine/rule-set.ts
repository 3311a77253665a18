import type { DaggerdeckGame, Twist } from './daggerdeck/rules.ts';
import type { CoreRules } from './duality/rules.ts';

export type Game = DaggerdeckGame;
export type SystemId = Game['system'];

/** All of a book's rules, by id, in the shape of the frontmatter that they came from. */
export interface RuleSet {
  core: CoreRules;
  games: Record<string, Game>;
  twists: Record<string, Twist>;
}

/** Ids come from authors, so one named `constructor` must not find anything. */
export function byId<Entry>(entries: Record<string, Entry>, id: string): Entry | undefined {
  return Object.hasOwn(entries, id) ? entries[id] : undefined;
}
