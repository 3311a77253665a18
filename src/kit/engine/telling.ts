import type { Card, OwnCard } from './cards.ts';
import { textOf } from '../messages/catalog.ts';
import type { Message } from '../messages/message.ts';
import type { Tone } from './tones.ts';
import { say } from './words/index.ts';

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
  /** A d66 has 66. */
  sides: number;
  value: number;
  /** For one that isn't a single die numbered from 1. */
  kind?: 'fate' | 'digits' | 'percentile' | 'own';
  /** Why the next die was thrown. */
  again?: 'rerolled' | 'exploded';
  /** It meets what its pool counts. */
  hit?: boolean;
  tone?: Tone;
  spent?: boolean;
  decides?: boolean;
  worth?: string;
}

/** Things that lie together on the table, under a label of a word or two. */
export interface Spread extends Partial<Message> {
  label: string;
  cards?: ShownCard[];
  dice?: ShownDie[];
  /** A hand or the Hole, which is drawn small, in a row above the action. */
  held?: boolean;
}

export interface Tally extends Partial<Message> {
  label: string;
  /** What is counted, where a move may change it twice. Tallies of one thing are drawn as one. */
  of?: string;
  from: number;
  to: number;
  tone?: Tone;
}

export interface ToldOutcome extends Partial<Message> {
  text: string;
  tone: Tone;
}

/**
 * One move as an onlooker saw it. Every system tells its events so, and one drawing shows all.
 * An engine gives each text the code and values that it came from.
 */
export interface Telling {
  spreads: Spread[];
  /** "12 + 3 + 2 = 17" */
  sum?: string;
  /** "Difficulty 15" */
  against?: string;
  /** "Strong hit" */
  outcome?: ToldOutcome;
  /** What the outcome says happens next, in the book's own words. */
  next?: string;
  /** Only those that moved. */
  tallies: Tally[];
  /** Why it came out so, in whole sentences. They are set as text, beside the picture. */
  reasons: string[];
  messages?: Lines;
}

/** The lines of a telling that are bare strings in it. */
interface Lines {
  sum?: Message;
  against?: Message;
  reasons: Message[];
}

/** A telling in the making, whose lines are not yet in words. */
export type Draft = Pick<Telling, 'spreads' | 'outcome' | 'tallies'> & Lines;

/** What is the same in every language, such as a sum or a player's name. */
export function asIs(text: string): Message {
  return say.message('asIs', { text });
}

/** The words of a spread or a tally. */
export function labelled(message: Message): Message & { label: string } {
  return { label: textOf(message), ...message };
}

export function toldOutcome(message: Message, tone: Tone): Required<ToldOutcome> {
  return { text: textOf(message), tone, ...message };
}

export function told({ spreads, outcome, tallies, ...messages }: Draft): Telling {
  const { sum, against, reasons } = messages;
  return {
    spreads,
    tallies,
    reasons: reasons.map((reason) => textOf(reason)),
    ...(sum && { sum: textOf(sum) }),
    ...(against && { against: textOf(against) }),
    ...(outcome && { outcome }),
    messages,
  };
}

/** A move that the rules refuse, beside any cards that it was tried with. */
export function refusedTelling({ code, values }: Message, spreads: Spread[] = []): Telling {
  const outcome = toldOutcome(say.message('notAllowed'), 'bad');
  return told({ spreads, outcome, tallies: [], reasons: [{ code, values }] });
}
