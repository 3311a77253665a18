export interface Refusal {
  ok: false;
  /** A sentence for the player. */
  reason: string;
}

/** What every system's `play` gives back. It never changes the state that it was given. */
export type Verdict<State, Event> = { ok: true; state: State; events: Event[] } | Refusal;

export function refusal(reason: string): Refusal {
  return { ok: false, reason };
}
