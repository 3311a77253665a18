import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import type { Move } from '../engine/moves.ts';
import type { Table } from '../engine/table.ts';
import { writeExample } from '../examples/write-example.ts';
import { inForceAt, type LoggedTable } from './logged-table.ts';
import { Copy, download, unseen } from './take-away.tsx';
import { say } from './words/index.ts';

const PAGE = 6;

/** A slice of the log as an examples file. A change of players or rules starts a new example. */
export function examplesOf(logged: LoggedTable, from: number, to: number): string {
  const runs: { at: number; start: Table; moves: Move[] }[] = [];
  for (const [at, { before, move }] of logged.log.entries()) {
    if (at < from || at >= to || !move) continue;
    if (at === from || !logged.log[at - 1]?.move) runs.push({ at, start: before, moves: [] });
    runs.at(-1)?.moves.push(move);
  }
  return runs
    .map(({ at, start, moves }) => {
      const { rules, choice } = inForceAt(logged, at);
      const title = runs.length > 1 ? say('exampleTitle', { number: at + 1 }) : undefined;
      return writeExample(rules, { ...choice, title }, start, moves);
    })
    .join('');
}

function Stretch({ logged, slug }: { logged: LoggedTable; slug: string }): JSX.Element {
  const { log } = logged;
  const [from, setFrom] = useState(1);
  const [to, setTo] = useState(Infinity);
  const last = Math.min(to, log.length);
  const first = Math.min(from, last);
  const example = (): string => examplesOf(logged, first - 1, last);
  return (
    <details class="fold">
      <summary>{say('export')}</summary>
      <div class="stack">
        <div class="row">
          <Stepper label={say('fromMove')} value={first} min={1} max={last} onChange={setFrom} />
          <Stepper label={say('toMove')} value={last} min={1} max={log.length} onChange={setTo} />
        </div>
        <p class="hint">{say('exportHint')}</p>
        {log.slice(first - 1, last).some((entry) => entry.move) ? (
          <div class="chips">
            <button
              type="button"
              class="button"
              onClick={() => download(`${slug}-example.yaml`, example())}
            >
              {say('saveExample')}
            </button>
            <Copy text={example}>{say('copyIt')}</Copy>
          </div>
        ) : (
          <p>{say('nothingPlayed')}</p>
        )}
      </div>
    </details>
  );
}

/** The moves so far, newest first. */
export function Log({ logged, slug }: { logged: LoggedTable; slug: string }): JSX.Element {
  const { log } = logged;
  const [length, setLength] = useState(PAGE);
  return (
    <section class="stack log" aria-label={say('log')}>
      <h2>{say('log')}</h2>
      {log.length === 0 ? (
        <p class="hint">{say('emptyLog')}</p>
      ) : (
        <>
          <ol reversed start={log.length}>
            {log
              .slice(-length)
              .reverse()
              .map(({ line, why }, at) => (
                <li key={log.length - at}>
                  <div>
                    <p>
                      {line} <span class="hint">{why}</span>
                    </p>
                    <Copy quiet text={() => line}>
                      {say.rich('copyMove', { unseen, number: log.length - at })}
                    </Copy>
                  </div>
                </li>
              ))}
          </ol>
          <div class="chips">
            {log.length > length && (
              <button type="button" class="button" onClick={() => setLength(length + 5 * PAGE)}>
                {say('earlier')}
              </button>
            )}
            <Copy text={() => log.map((entry) => entry.line).join('\n')}>{say('copyLog')}</Copy>
          </div>
          {log.some((entry) => entry.move) && <Stretch logged={logged} slug={slug} />}
        </>
      )}
    </section>
  );
}
