import type { Card } from '../../../kit/engine/cards.ts';
import { byId } from '../../../kit/engine/rule-set.ts';
import type { Telling } from '../../../kit/engine/telling.ts';
import { capitalized, signed, theCard } from '../../../kit/engine/words.ts';
import { dealsDamage, favorOf, favorText, type Benefit } from './benefit.ts';
import type { Event } from './play.ts';
import type { MomentumGame } from './rules.ts';
import { squareName, type Table } from './table.ts';

type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

const ORDINALS = ['first', 'second', 'third', 'fourth'];

function kindName(game: MomentumGame, kind = ''): string {
  return byId(game.attacks, kind)?.name ?? 'Another action';
}

function outcomeOf({ attack, damage, threat, autoHit }: Benefit): NonNullable<Telling['outcome']> {
  if (threat) return { text: 'Critical threat', tone: 'critical' };
  const extra = damage ? `, ${signed(damage)} damage` : '';
  if (autoHit) return { text: `Automatic hit${extra}`, tone: 'critical' };
  if (!attack) return { text: 'No bonus', tone: 'plain' };
  return { text: `${signed(attack)} to hit${extra}`, tone: attack > 0 ? 'good' : 'bad' };
}

function showCard(game: MomentumGame, label: string, card: Card, telling: Telling): void {
  const favor = favorOf(game, card);
  telling.spreads.push({ label, cards: [{ card, worth: favor && signed(favor.bonus) }] });
  telling.outcome = { text: favorText(game, card), tone: favor ? 'good' : 'critical' };
  telling.reasons.push(
    favor
      ? `${capitalized(theCard(card))} offers ${favorText(game, card)}.`
      : 'An Ace serves any action, whatever its suit.',
  );
}

function attackReason(game: MomentumGame, event: EventOf<'attacked'>): string | undefined {
  const { attack, card, benefit } = event;
  if (!card) return undefined;
  if (benefit.threat) return 'It threatens a critical, and the attacker may name the spot hit.';
  if (benefit.autoHit) {
    const harmless = dealsDamage(game, attack) ? '' : ' It deals no damage, so none is added.';
    return `The target is immune to criticals, so it hits with no roll.${harmless}`;
  }
  if (favorOf(game, card)?.kind !== attack.kind) return 'This attack is of another kind.';
  return dealsDamage(game, attack)
    ? undefined
    : 'This one deals no damage, so only the roll gains.';
}

function tellAttacked(game: MomentumGame, event: EventOf<'attacked'>, telling: Telling): void {
  const name = kindName(game, event.attack.kind);
  if (!event.first) {
    telling.reasons.push(`The next attack (${name}) gets nothing: only the first of a turn does.`);
    // Where a whole turn is told, the picture stays with its first attack.
    if (telling.against) return;
  }
  const reason = event.first && attackReason(game, event);
  if (reason) telling.reasons.push(reason);
  telling.against = name;
  telling.outcome = outcomeOf(event.benefit);
}

function tellReshuffled(game: MomentumGame, { cause }: EventOf<'reshuffled'>): string {
  const why = {
    aces: `That was the ${ORDINALS[game.aces.reshuffle - 1]} Ace`,
    'combat-ended': 'The combat is over',
    'empty-deck': 'The deck is empty',
  }[cause];
  return `${why}, so every card is shuffled back in.`;
}

/** `before` is the table that the moves were made on. */
export function tell(game: MomentumGame, before: Table, events: readonly Event[]): Telling {
  const telling: Telling = { spreads: [], tallies: [], reasons: [] };
  for (const event of events) {
    switch (event.type) {
      case 'turn-began': {
        const { name, card } = event;
        const label = before.map ? 'Underfoot' : 'Drawn';
        if (!card) {
          const who =
            before.foes === 'bosses' ? 'among foes, only bosses do' : 'only the players do';
          telling.reasons.push(`${name || 'This foe'} draws no card: ${who}.`);
          telling.outcome = { text: 'No card', tone: 'plain' };
        } else if (telling.spreads.length === 0) showCard(game, name || label, card, telling);
        break;
      }
      case 'attacked':
        tellAttacked(game, event, telling);
        break;
      case 'reshuffled':
        telling.reasons.push(tellReshuffled(game, event));
        break;
      case 'map-dealt':
        for (let at = 0; at < event.cards.length; at += event.columns) {
          const cards = event.cards.slice(at, at + event.columns).map((card) => ({ card }));
          telling.spreads.push({ label: `Row ${at / event.columns + 1}`, held: true, cards });
        }
        break;
      case 'placed': {
        const square = squareName(before.map?.columns ?? 1, event.square);
        showCard(game, event.name ? `${event.name} on ${square}` : square, event.card, telling);
      }
    }
  }
  return telling;
}
