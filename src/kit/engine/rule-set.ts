import type { DaggerdeckGame, Twist } from '../../systems/daggerdeck/engine/rules.ts';
import type { DiceGame } from '../../systems/duality-dice/engine/rules.ts';
import type { CoreRules } from '../../systems/duality/engine/rules.ts';
import type { HandOfFourGame } from '../../systems/hand-of-four/engine/rules.ts';
import type { MomentumGame } from '../../systems/momentum-deck/engine/rules.ts';

export type Game = DaggerdeckGame | DiceGame | HandOfFourGame | MomentumGame;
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

export type GameOf<System extends SystemId> = Extract<Game, { system: System }>;

/** For a caller that was chosen by the game's system, and so knows that the game is there. */
export function gameOf<System extends SystemId>(
  rules: RuleSet,
  id: string,
  system: System,
): GameOf<System> {
  const game = byId(rules.games, id);
  if (game?.system !== system) throw new RangeError(`There is no ${system} game "${id}".`);
  return game as GameOf<System>;
}
