import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, listed } from '../../../kit/engine/words.ts';
import type { LoggedTable } from './logged-table.ts';
import { parseSave } from './save.ts';
import type { TableStore } from './autosave.ts';
import { download } from './take-away.tsx';

interface SavedTablesProps {
  store: TableStore;
  slug: string;
  onOpen(id: string): void;
  onRemove(id: string): void;
}

function SavedTable(props: SavedTablesProps & { id: string }): JSX.Element {
  const { store, slug, id, onOpen, onRemove } = props;
  const [sure, setSure] = useState(false);
  const text = store.read(id) ?? '';
  const opened = parseSave(text);
  const remove = (
    <button
      type="button"
      class="button quiet"
      onClick={() => (sure ? onRemove(id) : setSure(true))}
      onBlur={() => setSure(false)}
    >
      {sure ? 'Delete for good?' : 'Delete'}
    </button>
  );
  if (!opened.ok) {
    return (
      <div class="notice tone-bad">
        <p role="alert">{opened.reason} It has been kept as it is.</p>
        <button type="button" class="button" onClick={() => download(`${slug}-table.json`, text)}>
          Save it to a file
        </button>
        {remove}
      </div>
    );
  }
  const { table, rules, log } = opened.logged;
  return (
    <div class="notice tone-accent">
      <p>
        <b>{listed(table.seats.map((seat) => seat.name))}</b>
        <br />
        {rules.game.label}, {counted(log.length, 'move')}
      </p>
      <button type="button" class="button" onClick={() => onOpen(id)}>
        Play on
      </button>
      {remove}
    </div>
  );
}

/** Every table in this browser, those that can't be opened too. */
export function SavedTables(props: SavedTablesProps): JSX.Element | null {
  const ids = props.store.ids();
  if (ids.length === 0) return null;
  return (
    <section class="stack saved" aria-label="Saved tables">
      <h2>Saved tables</h2>
      {ids.map((id) => (
        <SavedTable key={id} {...props} id={id} />
      ))}
    </section>
  );
}

export function OpenFile({ onOpen }: { onOpen(logged: LoggedTable): void }): JSX.Element {
  const [fault, setFault] = useState<string>();
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = Array.from(input.files ?? []);
    if (!file) return;
    const opened = parseSave(await file.text().catch(() => ''));
    // Choosing the same file again must count as a change.
    input.value = '';
    if (opened.ok) onOpen(opened.logged);
    else setFault(`${file.name} can’t be opened. ${opened.reason}`);
  };
  return (
    <>
      <label class="button open-file">
        Open a table from a file
        <input type="file" onChange={({ currentTarget }) => open(currentTarget)} />
      </label>
      {fault && (
        <p class="notice tone-bad" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
