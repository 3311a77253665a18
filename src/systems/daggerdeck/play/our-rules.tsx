import { createPortal, type ComponentChildren, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { houseRules, type Choice } from '../engine/house-rules.ts';
import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import { choiceTitles } from '../widgets/rule-picker.tsx';
import { forOneTable } from './one-table.ts';
import type { PlayBook } from './play-book.ts';
import { sameChoice } from './rules-link.ts';
import { Copy } from './take-away.tsx';
import { say } from './words/index.ts';

interface OurRulesProps {
  book: RuleSet;
  playBook: PlayBook;
  choice: Choice;
  /** The rules of the table that is open, if one is. */
  seated?: Choice;
  onPlay(choice?: Choice): void;
}

/** The site's prose styles stop at a widget, so the book's text goes just after it. */
function AfterWidget({ children }: { children: ComponentChildren }): JSX.Element {
  const mark = useRef<HTMLSpanElement>(null);
  const [holder] = useState(() => document.createElement('div'));
  useLayoutEffect(() => {
    mark.current?.closest('.live')?.after(holder);
    return () => holder.remove();
  }, []);
  return <span ref={mark}>{createPortal(children, holder)}</span>;
}

/** The book's own markup. Nothing from the link or from a save is ever set this way. */
function Markup({ html, class: name }: { html: string; class?: string }): JSX.Element {
  return <div class={name} dangerouslySetInnerHTML={{ __html: html }} />;
}

/** One game and its twists, and nothing else of the book. */
export function OurRules({ book, playBook, choice, seated, onPlay }: OurRulesProps): JSX.Element {
  const { game, twists = [], options = [] } = choice;
  const verdict = houseRules(book, choice);
  const [label = game, ...extras] = choiceTitles(book, choice);
  const ours = (html: string): string =>
    forOneTable(html, ['daggerdeck', game, ...twists, ...options]);
  const cards = playBook.cards.filter(
    (card) =>
      card.games.includes(game) && (card.twist === undefined || twists.includes(card.twist)),
  );
  const pages = playBook.pages.filter((page) => page.of === game || twists.includes(page.of));
  const offered = verdict.ok && !(seated && sameChoice(seated, choice));

  return (
    <section class="our-rules">
      <h1>{say('rulesLink')}</h1>
      {verdict.ok ? (
        <p class="in-short">
          {say('wePlay', { game: label, twists: extras, count: extras.length })}
        </p>
      ) : (
        <p class="notice tone-bad" role="alert">
          {say('staleLink', { reason: verdict.reason })}
        </p>
      )}
      <div class="row no-print">
        {offered && (
          <button type="button" class="button primary" onClick={() => onPlay(choice)}>
            {say('playByThese')}
          </button>
        )}
        {(seated || !offered) && (
          <button
            type="button"
            class={offered ? 'button' : 'button primary'}
            onClick={() => onPlay()}
          >
            {say(seated ? 'backToTable' : 'chooseRules')}
          </button>
        )}
        {verdict.ok && (
          <>
            <Copy text={() => location.href}>{say('copyLink')}</Copy>
            <button type="button" class="button" onClick={() => print()}>
              {say('print')}
            </button>
          </>
        )}
      </div>
      {verdict.ok && (
        <AfterWidget>
          <Markup class="our-cards" html={cards.map((it) => ours(it.html)).join('')} />
          <div class="our-pages">
            {pages.map(({ title, html }) => (
              <article key={title} class="our-page">
                <h2>{title}</h2>
                <Markup html={ours(html)} />
              </article>
            ))}
          </div>
        </AfterWidget>
      )}
    </section>
  );
}
