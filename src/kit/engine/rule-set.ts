/** What every game has, whatever its system. */
export interface AnyGame {
  system: string;
  id: string;
  /** The title of its page. */
  title: string;
  /** What tables and cards call it, where the title is too long: "Game 2". */
  label: string;
}

/** Each system adds its own type of game here, under its id, by declaration merging. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Games {}

export type SystemId = keyof Games;
export type GameOf<System extends SystemId> = Games[System];
export type Game = GameOf<SystemId>;

/** A change to some of a book's games. The system that plays it merges in what it asks of them. */
export interface Twist {
  id: string;
  title: string;
  /** Its terms in each game. */
  games: Record<string, TwistTerms>;
  /** Variations, whose terms replace the twist's own in every game. */
  options: Record<string, TwistTerms & { title: string }>;
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface TwistTerms {}

/** All of a book's rules, by id, in the shape of the frontmatter that they came from. */
export interface RuleSet {
  games: Record<string, Game>;
  twists: Record<string, Twist>;
}

/** Ids come from authors, so one named `constructor` must not find anything. */
export function byId<Entry>(entries: Record<string, Entry>, id: string): Entry | undefined {
  return Object.hasOwn(entries, id) ? entries[id] : undefined;
}

/** For a caller that was chosen by the game's system, and so knows that the game is there. */
export function gameOf<System extends SystemId>(
  rules: RuleSet,
  id: string,
  system: System,
): GameOf<System> {
  const game: AnyGame | undefined = byId(rules.games, id);
  if (game?.system !== system) throw new RangeError(`There is no ${system} game "${id}".`);
  return game as GameOf<System>;
}
