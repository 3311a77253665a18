import { theCard } from '../../../kit/engine/card-names.ts';
import type { Card } from '../../../kit/engine/cards.ts';
import { byId } from '../../../kit/engine/rule-set.ts';
import {
  asIs,
  labelled,
  told,
  toldOutcome,
  type Draft,
  type Telling,
  type ToldOutcome,
} from '../../../kit/engine/telling.ts';
import { signed } from '../../../kit/engine/words.ts';
import type { Message } from '../../../kit/messages/message.ts';
import { dealsDamage, favorOf, namedFavor, type Benefit } from './benefit.ts';
import type { Event } from './play.ts';
import type { MomentumGame } from './rules.ts';
import { naming, squareName, type Table } from './table.ts';
import { say } from './words/index.ts';

type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

function namedKind(game: MomentumGame, kind = ''): Message {
  const name = byId(game.attacks, kind)?.name;
  return name === undefined ? say.message('otherAction') : asIs(name);
}

function outcomeOf({ attack, damage, threat, autoHit }: Benefit): ToldOutcome {
  if (threat) return toldOutcome(say.message('criticalThreat'), 'critical');
  const extra = { damages: damage !== 0, damage: signed(damage) };
  if (autoHit) return toldOutcome(say.message('autoHit', extra), 'critical');
  if (!attack) return toldOutcome(say.message('noBonus'), 'plain');
  const bonus = say.message('toHit', { attack: signed(attack), ...extra });
  return toldOutcome(bonus, attack > 0 ? 'good' : 'bad');
}

function showCard(game: MomentumGame, label: Message, card: Card, telling: Draft): void {
  const favor = favorOf(game, card);
  const named = namedFavor(game, card);
  telling.spreads.push({
    ...labelled(label),
    cards: [{ card, worth: favor && signed(favor.bonus) }],
  });
  telling.outcome = toldOutcome(named, favor ? 'good' : 'critical');
  telling.reasons.push(
    favor ? say.message('offers', { card: theCard(card), favor: named }) : say.message('ace'),
  );
}

function attackReason(game: MomentumGame, event: EventOf<'attacked'>): Message | undefined {
  const { attack, card, benefit } = event;
  if (!card) return undefined;
  if (benefit.threat) return say.message('threatens');
  if (benefit.autoHit) return say.message('immune', { damages: dealsDamage(game, attack) });
  if (favorOf(game, card)?.kind !== attack.kind) return say.message('otherKind');
  return dealsDamage(game, attack) ? undefined : say.message('harmless');
}

function tellAttacked(game: MomentumGame, event: EventOf<'attacked'>, telling: Draft): void {
  const kind = namedKind(game, event.attack.kind);
  if (!event.first) {
    telling.reasons.push(say.message('notFirst', { kind }));
    // Where a whole turn is told, the picture stays with its first attack.
    if (telling.against) return;
  }
  const reason = event.first && attackReason(game, event);
  if (reason) telling.reasons.push(reason);
  telling.against = kind;
  telling.outcome = outcomeOf(event.benefit);
}

function tellReshuffled(game: MomentumGame, { cause }: EventOf<'reshuffled'>): Message {
  if (cause === 'aces') return say.message('lastAce', { count: game.aces.reshuffle });
  return say.message(cause === 'combat-ended' ? 'combatOver' : 'deckEmpty');
}

/** `before` is the table that the moves were made on. */
export function tell(game: MomentumGame, before: Table, events: readonly Event[]): Telling {
  const telling: Draft = { spreads: [], tallies: [], reasons: [] };
  for (const event of events) {
    switch (event.type) {
      case 'turn-began': {
        const { name, card } = event;
        const label = name ? asIs(name) : say.message(before.map ? 'underfoot' : 'drawn');
        if (!card) {
          telling.reasons.push(say.message('drawsNone', { ...naming(name), foes: before.foes }));
          telling.outcome = toldOutcome(say.message('noCard'), 'plain');
        } else if (telling.spreads.length === 0) showCard(game, label, card, telling);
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
          const label = say.message('row', { row: at / event.columns + 1 });
          telling.spreads.push({ ...labelled(label), held: true, cards });
        }
        break;
      case 'placed': {
        const square = squareName(before.map?.columns ?? 1, event.square);
        showCard(
          game,
          say.message('square', { ...naming(event.name), square }),
          event.card,
          telling,
        );
      }
    }
  }
  return told(telling);
}
