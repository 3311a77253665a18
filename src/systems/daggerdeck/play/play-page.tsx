import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { daggerdeckGames, type Choice } from '../engine/house-rules.ts';
import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import type { Evening } from './evening.ts';
import { Keeper } from './keeper.ts';
import { OurRules } from './our-rules.tsx';
import type { PlayBook } from './play-book.ts';
import { parseRulesLink } from './rules-link.ts';
import { OpenFile, SavedTables } from './saved-tables.tsx';
import { NewTable, Regroup } from './seating.tsx';
import { Shelf } from './shelf.ts';
import { Sitting } from './sitting.tsx';

function keeperFor(slug: string): Keeper {
  const [lasting, tab] = [() => localStorage, () => sessionStorage];
  return new Keeper(new Shelf(slug, lasting, tab));
}

function Warnings({ keeper }: { keeper: Keeper }): JSX.Element {
  return (
    <>
      {!keeper.saved && (
        <p class="notice tone-hope" role="alert">
          This page can’t save: the browser’s storage is blocked or full. You can still play. Before
          you close it, save your table to a file, under Table.
        </p>
      )}
      {keeper.overtaken && (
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
  const [keeper] = useState(() => keeperFor(slug));
  const [, setDrawn] = useState(0);
  const [choice, setChoice] = useState<Choice>({ game: daggerdeckGames(book)[0]?.id ?? '' });
  const [regrouping, setRegrouping] = useState<Evening>();
  const act =
    <Given extends unknown[]>(deed: (...given: Given) => unknown) =>
    (...given: Given): void => {
      deed(...given);
      setDrawn((drawn) => drawn + 1);
    };

  useEffect(() => {
    const follow = act(() => keeper.follow());
    const events = ['storage', 'pageshow', 'hashchange'];
    for (const event of events) addEventListener(event, follow);
    return () => events.forEach((event) => removeEventListener(event, follow));
  }, []);

  const linked = parseRulesLink(location.hash);
  const { evening } = keeper;
  // A move in another tab closes the form, whose seats may no longer be the table's.
  const view = linked ? 'rules' : evening && evening !== regrouping ? 'table' : 'seating';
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
    return <OurRules {...{ book, playBook }} choice={linked} seated={!!evening} onPlay={play} />;
  }
  const start = act(keeper.start.bind(keeper));
  const change = act(keeper.change.bind(keeper));
  return (
    <>
      <Warnings keeper={keeper} />
      {evening && evening === regrouping ? (
        <Regroup
          {...{ book, evening }}
          onChange={change}
          onCancel={() => setRegrouping(undefined)}
        />
      ) : evening ? (
        <Sitting
          {...{ book, slug, evening }}
          saved={keeper.saved}
          onChange={change}
          onRegroup={() => setRegrouping(evening)}
          onLeave={act(() => keeper.close())}
        />
      ) : (
        <>
          <SavedTables
            shelf={keeper.shelf}
            slug={slug}
            onOpen={act((id) => keeper.open(id))}
            onRemove={act((id) => keeper.shelf.remove(id))}
          />
          <NewTable book={book} choice={choice} onChoice={setChoice} onDeal={start} />
          <OpenFile onOpen={start} />
        </>
      )}
    </>
  );
}
