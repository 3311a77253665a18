import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { daggerdeckGames, type Choice } from '../engine/house-rules.ts';
import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import type { LoggedTable } from './logged-table.ts';
import { Autosave, TableStore } from './autosave.ts';
import { OurRules } from './our-rules.tsx';
import type { PlayBook } from './play-book.ts';
import { parseRulesLink } from './rules-link.ts';
import { OpenFile, SavedTables } from './saved-tables.tsx';
import { NewTable, Regroup } from './seating.tsx';
import { InPlay } from './in-play.tsx';

function autosaveFor(slug: string): Autosave {
  const [lasting, tab] = [() => localStorage, () => sessionStorage];
  return new Autosave(new TableStore(slug, lasting, tab));
}

function Warnings({ autosave }: { autosave: Autosave }): JSX.Element {
  return (
    <>
      {!autosave.saved && (
        <p class="notice tone-hope" role="alert">
          This page can’t save: the browser’s storage is blocked or full. You can still play. Before
          you close it, save your table to a file, under Table.
        </p>
      )}
      {autosave.overtaken && (
        <p class="notice tone-hope" role="alert">
          Another tab moved first, so that move wasn’t made. Here is the table as it stands.
        </p>
      )}
    </>
  );
}

/** Shows a link's rules, else the open table, else how to start one. */
export function PlayPage({ book, playBook }: { book: RuleSet; playBook: PlayBook }): JSX.Element {
  const { slug } = playBook;
  const [autosave] = useState(() => autosaveFor(slug));
  const [, setDrawn] = useState(0);
  const [choice, setChoice] = useState<Choice>({ game: daggerdeckGames(book)[0]?.id ?? '' });
  const [regrouping, setRegrouping] = useState<LoggedTable>();
  const act =
    <Given extends unknown[]>(deed: (...given: Given) => unknown) =>
    (...given: Given): void => {
      deed(...given);
      setDrawn((drawn) => drawn + 1);
    };

  useEffect(() => {
    const follow = act(() => autosave.follow());
    const events = ['storage', 'pageshow', 'hashchange'];
    for (const event of events) addEventListener(event, follow);
    return () => events.forEach((event) => removeEventListener(event, follow));
  }, []);

  const linked = parseRulesLink(location.hash);
  const { logged } = autosave;
  // A move in another tab closes the form, whose seats may no longer be the table's.
  const view = linked ? 'rules' : logged && logged !== regrouping ? 'table' : 'seating';
  const shown = useRef(view);
  useLayoutEffect(() => {
    // The stylesheet clears the rest of the page away by this.
    document.body.dataset['play'] = view;
    if (view !== shown.current) scrollTo(0, 0);
    shown.current = view;
  }, [view]);

  if (linked) {
    const play = (chosen = choice): void => {
      setChoice(chosen);
      location.hash = '';
    };
    return <OurRules {...{ book, playBook }} choice={linked} seated={!!logged} onPlay={play} />;
  }
  const start = act(autosave.start.bind(autosave));
  const change = act(autosave.change.bind(autosave));
  return (
    <>
      <Warnings autosave={autosave} />
      {logged && logged === regrouping ? (
        <Regroup
          {...{ book, logged }}
          onChange={change}
          onCancel={() => setRegrouping(undefined)}
        />
      ) : logged ? (
        <InPlay
          {...{ book, slug, logged }}
          saved={autosave.saved}
          onChange={change}
          onRegroup={() => setRegrouping(logged)}
          onLeave={act(() => autosave.close())}
        />
      ) : (
        <>
          <SavedTables
            store={autosave.store}
            slug={slug}
            onOpen={act((id) => autosave.open(id))}
            onRemove={act((id) => autosave.store.remove(id))}
          />
          <NewTable book={book} choice={choice} onChoice={setChoice} onDeal={start} />
          <OpenFile onOpen={start} />
        </>
      )}
    </>
  );
}
