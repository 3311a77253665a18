import { theCard } from '../../../kit/engine/card-names.ts';
import { isRed, rankOf } from '../../../kit/engine/cards.ts';
import { asIs, labelled, type ShownDie, type Spread } from '../../../kit/engine/telling.ts';
import type { Tone } from '../../../kit/engine/tones.ts';
import { textOf } from '../../../kit/messages/catalog.ts';
import type { Message } from '../../../kit/messages/message.ts';
import { namedResource } from '../../duality/engine/spoils.ts';
import { facesRead, passedOver } from '../../duality/engine/tell-roll.ts';
import { say as common } from '../../duality/engine/words/index.ts';
import type { Pair, Thrown } from './events.ts';
import { say } from './words/index.ts';

/* Dice and the cards that stand for them are told alike. */

export interface Piece extends Omit<ShownDie, 'sides' | 'value'> {
  die: Thrown;
  sideways?: boolean;
}

function dieName(tone?: Tone): string | undefined {
  return tone === 'hope' || tone === 'fear' ? textOf(namedResource(tone)) : undefined;
}

/** A real die shows its own face, so only a card needs to say what it counts for. */
export function spreadOf(label: Message, pieces: readonly Piece[]): Spread {
  if (pieces.every(({ die }) => die.cards.length === 0)) {
    const dice = pieces.map(({ die, tone, spent, decides, worth }) => ({
      ...{ sides: die.sides, value: die.face, name: dieName(tone) },
      ...{ tone, spent, decides, worth },
    }));
    return { ...labelled(label), dice };
  }
  const cards = pieces.flatMap(({ die, spent, decides, sideways, worth = String(die.face) }) =>
    die.cards.map((card, at) =>
      at < die.cards.length - 1
        ? { card, sideways, spent: true }
        : { card, sideways, spent, decides, worth },
    ),
  );
  return { ...labelled(label), cards };
}

/** Without an owner, each die lies under its own name. */
export function pairSpreads({ dice: [hope, fear] }: Pair, owner?: string): Spread[] {
  const first: Piece = { die: hope, tone: 'hope', decides: hope.face >= fear.face };
  const second: Piece = { die: fear, tone: 'fear', decides: fear.face >= hope.face };
  if (owner) return [spreadOf(asIs(owner), [first, second])];
  if (hope.cards.length > 0) return [spreadOf(common.message('drawn'), [first, second])];
  return [spreadOf(namedResource('hope'), [first]), spreadOf(namedResource('fear'), [second])];
}

/** What settled the pair, as the start of a sentence. */
export function pairCause({ dice: [hope, fear], with: duality }: Pair): Message {
  const higher = (hope.face > fear.face ? hope : fear).cards.at(-1);
  if (duality === 'critical') return higher ? say.message('valuesMatch') : say.message('diceMatch');
  if (!higher) return say.message('higherDie', { resource: namedResource(duality) });
  return say.message('higherCard', { card: theCard(higher), red: isRed(higher) });
}

/** How the cards were read as dice, all of one size. A die, or a card read as printed, needs no word. */
export function readings(dice: readonly Thrown[]): Message[] {
  const unclear = dice.filter(({ cards, face }) =>
    cards.slice(-1).some((card) => rankOf(card) !== String(face)),
  );
  return [...passedOver(dice), ...facesRead(dice[0]?.sides ?? 0, unclear)];
}
