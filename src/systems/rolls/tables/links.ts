/* How one table leads to another. */

import type { Nodes, PhrasingContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { textOf } from '../../../kit/components/content.ts';
import type { Target } from '../../../kit/components/nodes.ts';
import type { Page } from '../../../kit/components/page.ts';
import type { ScannedPage } from '../../../kit/system.ts';
import type { Line } from '../prose/mark-line.ts';
import { lineIn } from './layout.ts';
import {
  TABLE_LIMITS,
  BUTTONS,
  type Part,
  type RandomTable,
  type Rollable,
  type TablesProps,
} from './random-table.ts';
import type { Found } from './read-tables.ts';

type Reach = (target: Target) => RandomTable | undefined;

/** The first table straight under that heading, or the only one anywhere under it. */
function tableAt({ page, anchor }: Target, found: Found[]): RandomTable | undefined {
  const depthIn = ({ candidate }: Found): number =>
    candidate.sections.toReversed().findIndex((it) => it.heading?.data?.id === anchor);
  // A page that says much before its table, as a spell's does, is not linked for the table's sake.
  const leads = ({ candidate: { above, sections } }: Found): boolean =>
    anchor !== undefined || above.length + sections.length <= 3;
  const under = found.filter((it) => it.page.id === page && depthIn(it) >= 0 && leads(it));
  return under[0] && (under.length === 1 || depthIn(under[0]) === 0) ? under[0].table : undefined;
}

/** For Obsidian's `[[Note#^id]]`, `[[Note^id]]` and `[](note.md#^id)`. */
export function tableCalled(
  reference: string,
  from: ScannedPage,
  found: Found[],
): RandomTable | undefined {
  const [, note = '', id] = /([^/[(]*?)(?:\.md)?#?\^([\w-]+)[\])]/.exec(reference) ?? [];
  const ending = `/${note.replaceAll('%20', ' ')}.md`.toLowerCase();
  const isMeant = ({ file }: ScannedPage): boolean =>
    note ? `/${file}`.replaceAll('\\', '/').toLowerCase().endsWith(ending) : file === from.file;
  return id ? found.find((it) => it.blockId === id && isMeant(it.page))?.table : undefined;
}

function rollableOf({ data }: Nodes): Rollable | undefined {
  return data?.live?.script === BUTTONS ? (data.live.props as Rollable) : undefined;
}

function partsOf(nodes: PhrasingContent[], page: ScannedPage, reach: Reach): Part[] {
  return nodes.flatMap((node): Part[] => {
    if (!page.onSite(node) || node.type === 'delete') return [];
    const linked = node.type === 'link' && node.data?.target && reach(node.data.target);
    const rolls = linked ? { table: linked.id } : rollableOf(node);
    if (!rolls && 'children' in node) return partsOf(node.children, page, reach);
    const words = textOf([node]).replace(/\s+/g, ' ');
    return [rolls ? { words, rolls } : words];
  });
}

function resultOf(nodes: Nodes[], page: ScannedPage, reach: Reach): Part[] {
  const lines = nodes
    .map((it) => partsOf(lineIn(it, page), page, reach))
    .filter((it) => it.length > 0);
  const joined: Part[] = [];
  for (const part of lines.flatMap((line, at) => (at > 0 ? [' ', ...line] : line))) {
    const last = joined.at(-1);
    if (typeof last === 'string' && typeof part === 'string')
      joined[joined.length - 1] = last + part;
    else joined.push(part);
  }
  return joined;
}

function ledTo({ rows }: RandomTable): string[] {
  const parts = rows.flatMap((it) => it.results.flat());
  return parts.flatMap((it) =>
    typeof it !== 'string' && 'table' in it.rolls ? it.rolls.table : [],
  );
}

/** Gives each row its results, and each page all the tables that it can reach. */
export function linkTables(
  found: Found[],
  pages: { page: ScannedPage; lines: { line: Line }[] }[],
): void {
  if (found.length === 0) return;
  const shown = found.filter(({ page, candidate: { node, within } }) =>
    [...within, node].every(page.onSite),
  );
  for (const { table, entries, page } of shown) {
    // A link whose heading is missing leads to the top of its page, and to no table there.
    const reach: Reach = (target) =>
      target.anchor === undefined && target.page === table.page
        ? undefined
        : tableAt(target, shown);
    for (const [at, row] of table.rows.entries())
      row.results = entries[at]?.results.map((it) => resultOf(it, page, reach)) ?? [];
  }
  const byId = new Map(shown.map((it) => [it.table.id, it.table]));

  for (const { page, lines } of pages) {
    const own = shown.filter((it) => it.page === page);
    const holders: { props: Partial<TablesProps>; leadsTo: string[] }[] = [];
    for (const node of new Set(own.map((it) => it.candidate.node))) {
      const tables = own.filter((it) => it.candidate.node === node).map((it) => it.table);
      const props = { tables };
      node.data = { ...node.data, live: { script: BUTTONS, props } };
      holders.push({ props, leadsTo: tables.flatMap(ledTo) });
    }
    const called = (nodes: PhrasingContent[]): void => {
      for (const node of nodes) {
        const props = rollableOf(node);
        if (props && 'table' in props)
          holders.push({ props: props as object, leadsTo: [props.table] });
        if ('children' in node) called(node.children);
      }
    };
    for (const { line } of lines) called(line.children);

    const carried = new Set<RandomTable>();
    for (const { props, leadsTo } of holders) {
      for (let id; (id = leadsTo.shift()) && carried.size < TABLE_LIMITS.carried;) {
        const table = byId.get(id);
        if (!table || table.page === page.id || carried.has(table)) continue;
        carried.add(table);
        (props.elsewhere ??= []).push(table);
        leadsTo.push(...ledTo(table));
      }
    }
  }
}

/** The random tables of a site's pages, in reading order. */
export function tablesOf(pages: readonly Page[]): RandomTable[] {
  const tables: RandomTable[] = [];
  for (const { tree } of pages) {
    visit(tree, (node) => {
      const props = rollableOf(node) as Partial<TablesProps> | undefined;
      tables.push(...(props?.tables ?? []));
    });
  }
  return tables;
}
