import type { PhrasingContent } from 'mdast';
import { valueOf, type Card } from '../../../kit/engine/cards.ts';
import type { RollWidget } from '../../../kit/system.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { theCard } from '../../../kit/engine/card-names.ts';
import { ENCOUNTERS, type Encounter } from '../widgets/encounters.ts';
import { suggest } from '../../../kit/input/suggest.ts';
import { pushOdds } from '../odds/push-odds.ts';
import { paragraph, phrasing, text } from '../../../kit/components/content.ts';
import { chart, exactChance } from '../../../kit/components/printed.ts';
import { gameIn } from '../../../kit/components/props.ts';
import { say } from './words/index.ts';

/** Hands that make a choice of it. A game with a smaller hand takes the first cards. */
const HANDS = {
  chase: ['7H', 'QS', '3D', '4C'],
  fight: ['6S', '2D', 'JC', '9H'],
} satisfies Record<Encounter, [Card, ...Card[]]>;

function exercise(game: HandOfFourGame, encounter: Encounter, hand: Card[]): PhrasingContent[] {
  const [card] = HANDS[encounter];
  if (encounter === 'fight') return [text(say('fightExercise', { initiative: valueOf(card) }))];
  const target = game.targets.usual;
  const { success } = pushOdds(
    game,
    { hand, discard: [] },
    { target },
    { terms: [{ card, sign: 'add' }] },
  );
  const values = { target, card: theCard(card), chance: exactChance(success) };
  return phrasing(say.rich<PhrasingContent>('chaseExercise', values));
}

/** Its one option is the encounter that it opens on. */
export const handOfFourRoll: RollWidget = (choice, context) => {
  const game = gameIn('hand-of-four', choice.game, context);
  if (choice.twists.length > 0) context.refuse(`${game.label} has no twists.`, 'Remove "twists".');
  const [option = 'chase', another] = choice.options;
  if (another) context.refuse('This widget opens on one scene.', 'Name one option.');
  const encounter =
    ENCOUNTERS.find((it) => it === option) ??
    context.refuse(`There is no scene "${option}".`, suggest(option, ENCOUNTERS));

  const hand = HANDS[encounter].slice(0, game.hand);
  const spreads = [{ label: '', cards: hand.map((card) => ({ card })) }];
  return {
    title: say('try', { encounter }),
    live: { script: 'hand-of-four', props: { game: game.id, encounter } },
    still: [
      paragraph(...exercise(game, encounter, hand)),
      chart({ kind: 'spreads', spreads }, say('yourHand')),
    ],
  };
};
