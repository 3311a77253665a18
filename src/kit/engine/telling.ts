import type { Card, OwnCard } from './cards.ts';
import type { Tone } from './tones.ts';

export interface ShownCard {
  /** Absent for a face-down card, so that a secret never reaches the page. */
  card?: Card;
  /** In place of `card`, for one that isn't from the common pack. */
  own?: OwnCard;
  sideways?: boolean;
  /** Turned up, but it doesn't count: a King that has a stand-in, an overruled card. */
  spent?: boolean;
  /** The card that settled the matter, such as the higher of a pair. */
  decides?: boolean;
  /** What it counts for, in two or three characters: "12", "+4". */
  worth?: string;
}

export interface ShownDie {
  /** Tells it from another of its size, where only its tone would. */
  name?: string;
  sides: number;
  value: number;
  tone?: Tone;
  spent?: boolean;
  decides?: boolean;
  worth?: string;
}

/** Things that lie together on the table, under a label of a word or two. */
export interface Spread {
  label: string;
  cards?: ShownCard[];
  dice?: ShownDie[];
  /** A hand or the Hole, which is drawn small, in a row above the action. */
  held?: boolean;
}

export interface Tally {
  label: string;
  from: number;
  to: number;
  tone?: Tone;
}

/** One move as an onlooker saw it. Every system tells its events so, and one drawing shows all. */
export interface Telling {
  spreads: Spread[];
  /** "12 + 3 + 2 = 17" */
  sum?: string;
  /** "Difficulty 15" */
  against?: string;
  /** "Strong hit" */
  outcome?: { text: string; tone: Tone };
  /** Only those that moved. */
  tallies: Tally[];
  /** Why it came out so, in whole sentences. They are set as text, beside the picture. */
  reasons: string[];
}
