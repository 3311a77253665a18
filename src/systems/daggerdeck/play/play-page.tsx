import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { daggerdeckGames, type Choice } from '../engine/house-rules.ts';
import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import type { LoggedTable } from './logged-table.ts';
import { Autosave, TableStore } from './autosave.ts';
import { OurRules } from './our-rules.tsx';
import type { PlayBook } from './play-book.ts';
import { parseRulesLink } from './rules-link.ts';
import { OpenFile, SavedTables, SaveFile } from './saved-tables.tsx';
import { NewTable, Regroup } from './seating.tsx';
import { InPlay } from './in-play.tsx';
import { say } from './words/index.ts';

function autosaveFor(slug: string): Autosave {
  const [lasting, tab] = [() => localStorage, () => sessionStorage];
  return new Autosave(new TableStore(slug, lasting, tab));
}

/** They stay on screen however far the page is scrolled. */
function Warnings({ autosave, slug }: { autosave: Autosave; slug: string }): JSX.Element {
  const { saved, overtaken, logged } = autosave;
  return (
    <div class="warnings">
      {!saved && (
        <div class="notice tone-hope">
          <p role="alert">{say('cantSave')}</p>
          {logged && <SaveFile {...{ slug, logged }} />}
        </div>
      )}
      {overtaken && (
        <p class="notice tone-hope" role="alert">
          {say('overtaken')}
        </p>
      )}
    </div>
  );
}

/** Shows a link's rules, else the open table, else how to start one. */
export function PlayPage({ book, playBook }: { book: RuleSet; playBook: PlayBook }): JSX.Element {
  const { slug } = playBook;
  const [autosave] = useState(() => autosaveFor(slug));
  const [, setDrawn] = useState(0);
  const [choice, setChoice] = useState<Choice>({ game: daggerdeckGames(book)[0]?.id ?? '' });
  const [regrouping, setRegrouping] = useState<{ logged: LoggedTable; choice?: Choice }>();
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
  const view = linked ? 'rules' : logged && logged !== regrouping?.logged ? 'table' : 'seating';
  const shown = useRef(view);
  useLayoutEffect(() => {
    // The stylesheet clears the rest of the page away by this.
    document.body.dataset['play'] = view;
    if (view !== shown.current) scrollTo(0, 0);
    shown.current = view;
  }, [view]);

  if (linked) {
    const play = (chosen?: Choice): void => {
      if (logged) setRegrouping(chosen && { logged, choice: chosen });
      else setChoice(chosen ?? choice);
      location.hash = '';
    };
    return (
      <OurRules {...{ book, playBook }} choice={linked} seated={logged?.choice} onPlay={play} />
    );
  }
  const start = act(autosave.start.bind(autosave));
  const change = act(autosave.change.bind(autosave));
  return (
    <div>
      <Warnings {...{ autosave, slug }} />
      {logged && logged === regrouping?.logged ? (
        <Regroup
          {...{ book, logged }}
          wanted={regrouping.choice}
          onChange={change}
          onCancel={() => setRegrouping(undefined)}
        />
      ) : logged ? (
        <InPlay
          key={autosave.id}
          {...{ book, slug, logged }}
          saved={autosave.saved}
          onChange={change}
          onRegroup={() => setRegrouping({ logged })}
          onOpen={start}
          onLeave={act(() => autosave.close())}
        />
      ) : (
        <div class="stack">
          <OpenFile onOpen={start} />
          <SavedTables
            store={autosave.store}
            slug={slug}
            onOpen={act((id) => autosave.open(id))}
            onRemove={act((id) => autosave.store.remove(id))}
          />
          <NewTable book={book} choice={choice} onChoice={setChoice} onDeal={start} />
        </div>
      )}
    </div>
  );
}
