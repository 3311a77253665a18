import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { houseRules } from '../engine/house-rules.ts';
import type { Call } from '../engine/legal-rolls.ts';
import type { Move } from '../engine/moves.ts';
import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import { actorOf } from '../examples/facts.ts';
import { callOf, carried } from '../widgets/call.tsx';
import { CardTable } from '../widgets/card-table.tsx';
import { choiceTitles } from '../widgets/rule-picker.tsx';
import { Rewind, useRewinding } from '../../../kit/widgets/parts/history.tsx';
import {
  lastDraw,
  played,
  tellingOf,
  undone,
  usualDice,
  type LoggedTable,
} from './logged-table.ts';
import { Log } from './log.tsx';
import { makeRulesLink } from './rules-link.ts';
import { makeSave, sameRules } from './save.ts';
import { Copy, download } from './take-away.tsx';

const FIRST_CALL: Call = { difficulty: 12 };

interface InPlayProps {
  book: RuleSet;
  slug: string;
  logged: LoggedTable;
  /** False where leaving would lose the table. */
  saved: boolean;
  onChange(logged: LoggedTable): void;
  onRegroup(): void;
  onLeave(): void;
}

interface TableDrawerProps extends InPlayProps {
  onMove(move: Move): void;
}

function TableDrawer(props: TableDrawerProps): JSX.Element {
  const { book, slug, logged, saved, onMove, onRegroup, onLeave } = props;
  const today = houseRules(book, logged.choice);
  const [leaving, setLeaving] = useState(false);
  return (
    <>
      {!(today.ok && sameRules(today.rules, logged.rules)) && (
        <p class="notice tone-hope">
          The book’s rules have changed since this table was dealt. It keeps its own, so an example
          from its log may not pass the book’s check.
        </p>
      )}
      <div class="chips">
        <button type="button" class="button" onClick={onRegroup}>
          Change players or rules
        </button>
        <a class="button" href={makeRulesLink(logged.choice)}>
          Our table’s rules
        </a>
        <button
          type="button"
          class="button"
          onClick={() => download(`${slug}-table.json`, makeSave(logged))}
        >
          Save to a file
        </button>
        {logged.table.seats.length > 1 && (
          <button type="button" class="button" onClick={() => onMove({ do: 'new-night' })}>
            New game night
          </button>
        )}
        <button
          type="button"
          class="button"
          onClick={saved || leaving ? onLeave : () => setLeaving(true)}
        >
          {leaving ? 'Leave it unsaved?' : 'Leave the table'}
        </button>
      </div>
      <p class="hint">
        {logged.table.seats.length > 1 && 'A new game night lets everyone start a Tag Team again. '}
        {saved && 'A table that you leave stays saved, and you can come back to it.'}
      </p>
    </>
  );
}

/** A table in play, with its log. */
export function InPlay(props: InPlayProps): JSX.Element {
  const { book, slug, logged, onChange } = props;
  const { choice, rules, table, log } = logged;
  const [call, setCall] = useState(() => {
    const { team, underway } = logged.halfMade ?? {};
    const moves = [...log.map((entry) => entry.move), team?.first, underway?.move];
    const last = moves.map(callOf).findLast(Boolean);
    return last ? carried(last) : FIRST_CALL;
  });
  const [said, say] = useState('');
  const drawn = lastDraw(logged);
  const shown = log[drawn];
  const last = log.at(-1);

  const history = useRewinding(
    logged,
    last && { state: undone(logged), what: last.line },
    onChange,
  );
  const move = (made: Move): void => {
    const after = played(logged, made);
    onChange(after);
    say(made.do === 'new-night' ? (after.log.at(-1)?.line ?? '') : '');
    if (callOf(made)) setCall(carried(call));
  };
  const undo = (): void => {
    history.undo?.();
    setCall(callOf(last?.move) ?? (last?.was ? carried(call) : call));
  };

  return (
    <div class="sitting">
      <div class="stack">
        <Rewind history={{ ...history, undo: history.undo && undo }}>
          <span class="in-force">{choiceTitles(book, choice).join(' · ')}</span>
          {last && (
            <Copy quiet text={() => last.line}>
              Copy
              <span class="visually-hidden"> the last move</span>
            </Copy>
          )}
        </Rewind>
        <CardTable
          {...{ rules, table, call }}
          round={`${drawn} ${shown?.line}`}
          telling={shown && tellingOf(logged, shown)}
          seat={table.seats.length === 1 ? 0 : undefined}
          secret
          lastActor={shown?.move && actorOf(shown.move)}
          usualDice={(who) => usualDice(logged, who)}
          onCall={setCall}
          halfMade={logged.halfMade}
          onHalfMade={(halfMade) => onChange({ ...logged, halfMade })}
          onMove={move}
          drawers={[{ label: 'Table', content: <TableDrawer {...props} onMove={move} /> }]}
        />
        <p class="visually-hidden" aria-live="polite">
          {said}
        </p>
      </div>
      <Log logged={logged} slug={slug} />
    </div>
  );
}
