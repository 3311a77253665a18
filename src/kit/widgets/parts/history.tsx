import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

export interface History<State> {
  now: State;
  /** The states before `now`, oldest first. */
  past: readonly State[];
  push(next: State): void;
  /** Absent when there is nothing to take back. */
  undo?: () => void;
  /** Forgets the past, and starts from `first`. */
  restart(first: State): void;
}

export function useHistory<State>(start: () => State): History<State> {
  const [{ now, past }, set] = useState(() => ({ now: start(), past: [] as State[] }));
  const last = past.at(-1);
  return {
    now,
    past,
    push: (next) => set({ now: next, past: [...past, now] }),
    undo: last === undefined ? undefined : () => set({ now: last, past: past.slice(0, -1) }),
    restart: (first) => set({ now: first, past: [] }),
  };
}

interface RewindProps {
  onUndo?: () => void;
  onRestart?: () => void;
  /** What starting over is called. */
  restart?: string;
  /** A few words that share the row, such as the rules in force. */
  children?: ComponentChildren;
}

export function Rewind(props: RewindProps): JSX.Element {
  const { onUndo, onRestart, restart = 'New deal', children } = props;
  return (
    <div class="rewind">
      <span class="label">{children}</span>
      <button type="button" class="button quiet" aria-disabled={!onUndo} onClick={onUndo}>
        Undo
      </button>
      {onRestart && (
        <button type="button" class="button quiet" onClick={onRestart}>
          {restart}
        </button>
      )}
    </div>
  );
}
