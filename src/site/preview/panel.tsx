import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { Download } from '../../book/outputs.ts';
import { hasErrors, placeText, type Problem } from '../../kit/input/problem.ts';
import { PREVIEW } from './addresses.ts';

/** What the preview adds to every page. */
export interface Panel {
  /** The book's, from the host's root. */
  address: string;
  /** Names the save that the page shows. */
  save: string;
  problems: Problem[];
  downloads: Download[];
  /** The book has errors, and the page is from before them. */
  stale: boolean;
}

const MOST_PROBLEMS_SHOWN = 100;
const VIEWED: [Download['kind'], string][] = [
  ['rulebook', 'Rulebook'],
  ['cards', 'Cards'],
];

function counted(count: number, noun: string): string[] {
  return count === 0 ? [] : [`${count} ${noun}${count === 1 ? '' : 's'}`];
}

function Problems({ problems, stale }: Panel): JSX.Element {
  const errors = problems.filter((it) => it.severity === 'error');
  const warnings = problems.filter((it) => it.severity === 'warning');
  const hints = problems.filter((it) => it.severity === 'hint');
  return (
    <details open={errors.length > 0}>
      <summary>
        {[
          ...counted(errors.length, 'error'),
          ...counted(warnings.length, 'warning'),
          ...counted(hints.length, 'hint'),
        ].join(' and ')}
      </summary>
      {stale && <p>The page behind is from before these errors. Mend them and save.</p>}
      <ul tabIndex={0}>
        {[...errors, ...warnings, ...hints].slice(0, MOST_PROBLEMS_SHOWN).map((problem) => (
          <li class={problem.severity}>
            <code>{placeText(problem)}</code>
            <p>{problem.message}</p>
            {problem.fix && <p class="fix">{problem.fix}</p>}
          </li>
        ))}
      </ul>
    </details>
  );
}

function PanelView(panel: Panel): JSX.Element {
  // By kind, since a file's name changes with the book's title.
  const viewed = VIEWED.filter(([kind]) => panel.downloads.some((it) => it.kind === kind)).map(
    ([kind, name]) => <a href={panel.address + PREVIEW.viewer + kind}>{name}</a>,
  );
  return (
    <aside
      class={hasErrors(panel.problems) ? 'dd-preview failed' : 'dd-preview'}
      lang="en"
      aria-label="Preview"
    >
      {panel.problems.length > 0 && <Problems {...panel} />}
      <div>
        <span>Preview</span>
        <a href={panel.address}>Site</a>
        {viewed}
      </div>
    </aside>
  );
}

function PanelFiles({ address, save }: Panel): JSX.Element {
  return (
    <>
      <link rel="stylesheet" href={address + PREVIEW.styles} />
      <script
        src={address + PREVIEW.script}
        data-preview={save}
        data-saves={address + PREVIEW.saves}
      />
    </>
  );
}

/** For a page's head, and for the end of its body. */
export function panelHtml(panel: Panel): { head: string; end: string } {
  return {
    head: renderToString(<PanelFiles {...panel} />),
    end: renderToString(<PanelView {...panel} />),
  };
}

/** A page of the preview's own: a PDF if there is one to show, else only its title. */
export function barePage(title: string, panel: Panel, pdf?: string): string {
  return `<!doctype html>${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>{title}</title>
        <PanelFiles {...panel} />
      </head>
      <body class="dd-bare">
        <main>{pdf ? <iframe src={pdf} title={title} /> : <h1>{title}</h1>}</main>
        <PanelView {...panel} />
      </body>
    </html>,
  )}`;
}
