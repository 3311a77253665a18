import { drawDie, type CardDie } from '../../../kit/engine/card-dice.ts';
import type { Card } from '../../../kit/engine/cards.ts';
import { DUALITY_SIDES, readDice } from '../../duality/engine/outcome.ts';
import { reshuffle, rollDie } from '../../../kit/engine/piles.ts';
import { readPair } from '../../duality/engine/pair.ts';
import type { Event, Pair, Thrown } from './events.ts';
import type { DiceRules } from './rules.ts';
import {
  amountOn,
  characterAt,
  conditionsOf,
  copyTable,
  topOf,
  type Character,
  type Table,
  type Track,
} from './table.ts';

/** Carries out one move on a copy of the table. No rule needs to know where its faces come from. */
export class Turn {
  readonly rules: DiceRules;
  readonly table: Table;
  readonly events: Event[] = [];
  /** Face-up cards stay out of any reshuffle until the move is over. */
  private readonly faceUp: Card[] = [];

  constructor(rules: DiceRules, table: Table) {
    this.rules = rules;
    this.table = copyTable(table);
  }

  private turnCard(): Card {
    if (this.table.deck.length === 0) {
      reshuffle(this.table);
      this.events.push({ type: 'reshuffled' });
    }
    const card = this.table.deck.shift();
    if (!card) throw new RangeError('Every card of the deck is face up.');
    this.faceUp.push(card);
    return card;
  }

  die(sides: CardDie): Thrown {
    const { table } = this;
    if (table.source === 'cards') return drawDie(sides, () => this.turnCard());
    const rolled = rollDie(table.random, sides);
    table.random = rolled.random;
    const [face = rolled.face, ...later] = table.loaded ?? [];
    table.loaded &&= later;
    return { sides, face, cards: [] };
  }

  dice(count: number, sides: CardDie): Thrown[] {
    return Array.from({ length: count }, () => this.die(sides));
  }

  pair(): Pair {
    const [hope, fear] = [this.die(DUALITY_SIDES), this.die(DUALITY_SIDES)];
    const [first, second] = [hope.cards.at(-1), fear.cards.at(-1)];
    const duality = first && second ? readPair(first, second).with : readDice(hope.face, fear.face);
    return { dice: [hope, fear], with: duality };
  }

  /** Gives back how far the track could really move. Fear is the GM's, whoever caused it. */
  move(who: number, track: Track, wanted: number): number {
    const character = characterAt(this.table, who);
    const from = amountOn(this.table, who, track);
    const to = Math.max(0, Math.min(topOf(this.rules, character, track), from + wanted));
    this.events.push({ type: 'moved', who, track, from, to, wanted });
    if (track === 'fear') this.table.fear = to;
    else this.change(who, { [track]: to });
    if (track === 'hp' && wanted > 0 && to === character.hpSlots) this.become(who, 'dying');
    if (track === 'hp' && to < from) this.become(who, 'up');
    return to - from;
  }

  /** Notes each condition that begins or ends with the change. */
  change(who: number, changes: Partial<Character>): void {
    const character = characterAt(this.table, who);
    const had = conditionsOf(character);
    const now = conditionsOf(Object.assign(character, changes));
    for (const condition of new Set([...had, ...now])) {
      const has = now.includes(condition);
      if (has !== had.includes(condition)) {
        this.events.push({ type: 'condition', who, condition, has });
      }
    }
  }

  become(who: number, state: Character['state']): void {
    const character = characterAt(this.table, who);
    if (character.state === state) return;
    character.state = state;
    this.events.push({ type: 'became', who, state });
  }

  finish(): Table {
    this.table.discard.push(...this.faceUp.splice(0));
    return this.table;
  }
}
