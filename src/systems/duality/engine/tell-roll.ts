import { theCard } from '../../../kit/engine/card-names.ts';
import type { Card } from '../../../kit/engine/cards.ts';
import { toldOutcome, type ToldOutcome } from '../../../kit/engine/telling.ts';
import { signed } from '../../../kit/engine/words.ts';
import type { Message } from '../../../kit/messages/message.ts';
import { edgeOf, modifierOf, type Circumstances } from './circumstances.ts';
import type { Outcome } from './outcome.ts';
import { namedResource } from './spoils.ts';
import { say } from './words/index.ts';

/* What is told alike of a roll of dice and a roll of cards. */

/** "Success with Fear". A reaction has no Hope or Fear to name. */
export function namedOutcome(
  { total, with: duality, success }: Outcome,
  reaction = false,
): Message {
  if (duality === 'critical') return say.message('critical');
  if (reaction) {
    if (success === undefined) return say.message('total', { total });
    return say.message(success ? 'success' : 'failure');
  }
  const resource = namedResource(duality);
  if (success === undefined) return say.message('totalWith', { total, resource });
  return say.message(success ? 'successWith' : 'failureWith', { resource });
}

export function tellOutcome(outcome: Outcome, reaction = false): ToldOutcome {
  const named = namedOutcome(outcome, reaction);
  if (!reaction || outcome.with === 'critical') return toldOutcome(named, outcome.with);
  if (outcome.success === undefined) return toldOutcome(named, 'plain');
  return toldOutcome(named, outcome.success ? 'good' : 'bad');
}

/** One of the two rolls of a Tag Team. */
export function teamReason(
  name: string,
  { total, with: duality }: Outcome,
  taken: boolean,
): Message {
  const critical = duality === 'critical';
  const resource = critical ? '' : namedResource(duality);
  return say.message('rolls', { name, total, critical, resource, taken });
}

export function cancelling(call: Circumstances): Message[] {
  const both = call.advantage && call.disadvantage;
  return both ? [say.message('cancel', { some: edgeOf(call) !== 0 })] : [];
}

/** What is left to say once the dice or cards have been read. */
export function closingReasons(call: Circumstances, outcome: Outcome): Message[] {
  const reasons: Message[] = [];
  if (call.experiences?.length) {
    reasons.push(say.message('experienced', { modifier: signed(modifierOf(call)) }));
  }
  if (outcome.with === 'critical' && outcome.total < (call.difficulty ?? -Infinity)) {
    reasons.push(say.message('criticalSucceeds'));
  }
  if (call.reaction) reasons.push(say.message('reaction'));
  return reasons;
}

/** "d20", "2d8". */
export function namedDice(sides: number, count = 1): Message {
  return say.message('dice', { count, sides });
}

/** A die and the cards that were turned for it, of which the last counts. */
interface Drawn {
  face: number;
  cards: readonly Card[];
}

export function passedOver(dice: readonly Drawn[]): Message[] {
  const cards = dice.flatMap((die) => die.cards.slice(0, -1)).map(theCard);
  return cards.length > 0 ? [say.message('passedOver', { cards, count: cards.length })] : [];
}

export function facesRead(sides: number, dice: readonly Drawn[]): Message[] {
  const faces = dice.flatMap(({ cards, face }) =>
    cards.slice(-1).map((card) => say.message('face', { card: theCard(card), face })),
  );
  return faces.length > 0 ? [say.message('faces', { sides, faces })] : [];
}
