import type { Card } from '../../../kit/engine/cards.ts';
import type { Message } from '../../../kit/messages/message.ts';
import type { Ask, Sign, Term } from './check.ts';

/** Cards from one creature's hand. */
export interface Playing {
  /** A seat, or in a fight any creature. */
  by: number;
  play: Term[];
  /** The specialty's nudge. */
  adjust?: number;
  /** The sign is chosen after the flip, so whoever asks may first show `nextFlip`. */
  push?: Sign;
}

export interface CheckMove extends Playing, Ask {
  do: 'check';
}

/** The first sets the initiative, and a later one adds to it. */
export interface InitiativeMove extends Playing {
  do: 'initiative';
  /** Like foes who take the same card. */
  sharedWith?: number[];
}

export interface AttackMove extends Playing {
  do: 'attack';
  against: number;
}

/** A major action other than an attack. Its success may lower another creature's initiative. */
export interface ActMove extends Playing, Ask {
  do: 'act';
  lowers?: { who: number; amount: number };
}

/** The minor actions. `spend` is any but defending. */
export interface MinorMove extends Playing {
  do: 'defend' | 'spend';
}

/** `play` pays for it, when it isn't free. */
export interface ZoneMove extends Playing {
  do: 'move';
  to: number;
}

export interface Foe {
  name: string;
  /** What a reader sees in place of the name. */
  called?: Message;
  peril: number;
  zone?: number;
}

export interface StartCombatMove {
  do: 'start-combat';
  foes: Foe[];
  /** One zone, unless given. */
  zones?: string[];
  /** The zone of each character, by seat. The first, unless given. */
  places?: number[];
}

export type CardMove = CheckMove | InitiativeMove | AttackMove | ActMove | MinorMove | ZoneMove;

export type Move =
  | CardMove
  | StartCombatMove
  | { do: 'start-chase'; needs?: number }
  /** The GM turns a card to settle a question. */
  | ({ do: 'flip' } & Ask)
  /** `drop` takes a creature out of the fight, whenever the table says that it has fallen or fled. */
  | { do: 'end-turn' | 'drop'; by: number }
  | { do: 'time-passes' | 'end-combat' };

export function cardsOf({ play }: Playing): Card[] {
  return play.map(({ card }) => card);
}
