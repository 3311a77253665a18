import type { RootContent } from 'mdast';
import type { Site } from '../../../kit/system.ts';
import { daggerdeckGames, twistsFor } from '../engine/house-rules.ts';
import type { DaggerdeckGame } from '../engine/rules.ts';
import { forOneGame } from './one-game.ts';

/** What the Play page needs of the book besides its rules. The markup is the site's own. */
export interface PlayBook {
  slug: string;
  /** The page of each game, and then of each of its twists as that game plays it. */
  pages: { title: string; game: string; twist?: string; html: string }[];
  cards: { games: string[]; twist?: string; html: string }[];
}

const LEFT_OUT = ['example', 'widget', 'aidCard', 'pageBreak'];

/** A page's rules, without what teaches them or a heading that is then left with nothing. */
function rulesOnly(nodes: readonly RootContent[]): RootContent[] {
  return nodes
    .filter((node) => !LEFT_OUT.includes(node.type))
    .reduceRight<RootContent[]>((after, node) => {
      const [next] = after;
      const bare =
        node.type === 'heading' && (!next || (next.type === 'heading' && next.depth <= node.depth));
      return bare ? after : [node, ...after];
    }, []);
}

function pagesOf(site: Site, { id: game, label }: DaggerdeckGame): PlayBook['pages'] {
  const others = daggerdeckGames(site.rules).flatMap((it) => (it.id === game ? [] : it.label));
  const twists = twistsFor(site.rules, game).map((twist) => twist.id);
  return [
    ...site.pages.filter((page) => page.game === game),
    ...site.pages.filter((page) => twists.includes(page.twist ?? '')),
  ].map(({ id, title, twist, tree }) => {
    const nodes = twist === undefined ? tree.children : forOneGame(tree.children, label, others);
    const placing = { idPrefix: `${id}:`, headingShift: 1 };
    return { title, game, twist, html: site.html(rulesOnly(nodes), placing) };
  });
}

export function playBookOf(site: Site): PlayBook {
  const games = daggerdeckGames(site.rules).map((game) => game.id);
  return {
    slug: site.slug,
    pages: daggerdeckGames(site.rules).flatMap((game) => pagesOf(site, game)),
    cards: site.aidCards
      .filter((card) => card.games.some((game) => games.includes(game)))
      .map((card) => ({
        games: card.games,
        twist: card.twist,
        html: site.html([card], { idPrefix: `card:${card.id}:` }),
      })),
  };
}
