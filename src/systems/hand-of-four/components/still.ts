import type { PhrasingContent } from 'mdast';
import { valueOf, type Card } from '../../../kit/engine/cards.ts';
import type { RollWidget } from '../../../kit/system.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { theCard } from '../../../kit/engine/words.ts';
import { ENCOUNTERS, type Encounter } from '../widgets/encounters.ts';
import { suggest } from '../../../kit/input/suggest.ts';
import { pushOdds } from '../odds/push-odds.ts';
import { paragraph, text } from '../../../kit/components/content.ts';
import { chart, exactChance } from '../../../kit/components/printed.ts';
import { gameIn } from '../../../kit/components/props.ts';

/** Hands that make a choice of it. A game with a smaller hand takes the first cards. */
const HANDS = {
  chase: ['7H', 'QS', '3D', '4C'],
  fight: ['6S', '2D', 'JC', '9H'],
} satisfies Record<Encounter, [Card, ...Card[]]>;

function exercise(game: HandOfFourGame, encounter: Encounter, hand: Card[]): PhrasingContent[] {
  const [card] = HANDS[encounter];
  if (encounter === 'fight') {
    const foe = `A foe has played an initiative of ${valueOf(card)}.`;
    return [
      text(
        `${foe} Will you go first and be easy to hit, or wait behind a high card? Remember to keep something to attack with.`,
      ),
    ];
  }
  const target = game.targets.usual;
  const { success } = pushOdds(
    game,
    { hand, discard: [] },
    { target },
    { terms: [{ card, sign: 'add' }] },
  );
  return [
    text(
      `Every check of this chase asks for ${target}. How many can you pass before Time Passes? Pushing ${theCard(card)} works `,
    ),
    exactChance(success),
    text(' of the time.'),
  ];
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
    title: `Try a ${encounter}`,
    live: { script: 'hand-of-four', props: { game: game.id, encounter } },
    still: [
      paragraph(...exercise(game, encounter, hand)),
      chart({ kind: 'spreads', spreads }, 'Your hand.'),
    ],
  };
};
