import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LoggedTable } from './logged-table.ts';
import { makeSave, parseSave, type Opened } from './save.ts';
import { dealtAt, type TableStore } from './autosave.ts';
import { download } from './take-away.tsx';
import { say } from './words/index.ts';

interface SavedTablesProps {
  store: TableStore;
  slug: string;
  onOpen(id: string): void;
  onRemove(id: string): void;
}

interface Saved {
  id: string;
  text: string;
  opened: Opened;
  when?: number;
}

function SavedTable(props: SavedTablesProps & Saved): JSX.Element {
  const { slug, id, text, opened, when, onOpen, onRemove } = props;
  const [sure, setSure] = useState(false);
  const remove = (
    <button
      type="button"
      class="button quiet"
      onClick={() => (sure ? onRemove(id) : setSure(true))}
      onBlur={() => setSure(false)}
    >
      {say(sure ? 'deleteSure' : 'delete')}
    </button>
  );
  if (!opened.ok) {
    return (
      <div class="notice tone-bad">
        <p role="alert">{say('kept', { reason: opened.reason })}</p>
        <button type="button" class="button" onClick={() => download(`${slug}-table.json`, text)}>
          {say('saveIt')}
        </button>
        {remove}
      </div>
    );
  }
  const { table, rules, log } = opened.logged;
  return (
    <div class="notice tone-accent">
      <p>
        <b>{say('names', { names: table.seats.map((seat) => seat.name) })}</b>
        <br />
        {say('savedGame', { game: rules.game.label, count: log.length })}
        {when && <time dateTime={new Date(when).toISOString()}>{say('savedAt', { when })}</time>}
      </p>
      <button type="button" class="button" onClick={() => onOpen(id)}>
        {say('playOn')}
      </button>
      {remove}
    </div>
  );
}

/** Every table in this browser, the last played first, and those that can't be opened too. */
export function SavedTables(props: SavedTablesProps): JSX.Element | null {
  const saves = props.store.ids().map((id): Saved => {
    const text = props.store.read(id) ?? '';
    const opened = parseSave(text);
    return { id, text, opened, when: (opened.ok && opened.savedAt) || dealtAt(id) };
  });
  if (saves.length === 0) return null;
  saves.sort((one, other) => (other.when ?? 0) - (one.when ?? 0));
  return (
    <section class="stack saved" aria-label={say('saved')}>
      <h2>{say('saved')}</h2>
      {saves.map((saved) => (
        <SavedTable key={saved.id} {...props} {...saved} />
      ))}
    </section>
  );
}

export function SaveFile({ slug, logged }: { slug: string; logged: LoggedTable }): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      onClick={() => download(`${slug}-table.json`, makeSave(logged))}
    >
      {say('saveFile')}
    </button>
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
    else setFault(say('cantOpen', { file: file.name, reason: opened.reason }));
  };
  return (
    <>
      <label class="button open-file">
        {say('openFile')}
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
