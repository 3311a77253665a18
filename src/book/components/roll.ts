import { ids } from '../../kit/examples/fields.ts';
import { keys } from '../../kit/input/validate.ts';
import { component, type Context } from '../../kit/components/component.ts';
import { gameNamed, gamesOf, holdNothing, twistNamed, words } from '../../kit/components/props.ts';
import { systemOf } from '../systems.ts';
import { say } from './words/index.ts';

function ownGame(twist: string | undefined, context: Context): string {
  const games =
    twist === undefined
      ? Object.values(context.rules.games)
      : gamesOf(twistNamed(twist, context), context);
  const plain = twist !== undefined || games.length === 1 ? games[0]?.id : undefined;
  return (
    context.page.game ??
    plain ??
    context.refuse(
      "<Roll> doesn't say which game to play.",
      'Name one, like <Roll game="my-game" />, or a roll, like <Roll of="my-roll" />.',
    )
  );
}

export const roll = component({
  name: 'Roll',
  stands: 'block',
  props: keys({ game: words.optional(), twists: ids.optional(), options: ids.optional() }),
  resolve(props, children, context) {
    holdNothing('Roll', children, context);
    const { twist } = context.page;
    const game = gameNamed(props.game ?? ownGame(props.twists?.[0] ?? twist, context), context);
    const suits =
      twist !== undefined && gamesOf(twistNamed(twist, context), context).includes(game);
    const twists = (props.twists ?? (suits ? [twist] : [])).map((id) => twistNamed(id, context).id);
    const choice = { game: game.id, twists, options: props.options ?? [] };
    const {
      title = say('tryGame', { game: game.label }),
      live,
      still,
    } = systemOf(game).roll(choice, context);
    const id = context.claimId(`try ${game.id}`);
    return [{ type: 'widget', id, title, live, children: still }];
  },
});
