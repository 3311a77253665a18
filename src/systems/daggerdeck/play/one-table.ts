import type { Audience } from '../../../kit/components/nodes.ts';

/** What says nothing once the words that it goes with are gone. */
const TRIMMINGS = 'br, .anchor, .kicker, .note-title, .aid-card-head, .aid-card-notice';

function isEmpty({ childNodes }: Element): boolean {
  return [...childNodes].every((node) =>
    node instanceof Element ? node.matches(TRIMMINGS) : !node.textContent?.trim(),
  );
}

/** A heading cell takes its column or its row with it. Any other cell stays, as a blank. */
function dropCell(cell: HTMLTableCellElement): void {
  const { cellIndex } = cell;
  const table = cell.closest('table');
  if (cell.closest('thead')) for (const row of table?.rows ?? []) row.cells[cellIndex]?.remove();
  else if (cellIndex === 0) cell.closest('tr')?.remove();
  if (table && !table.querySelector('tbody td')) drop(table);
}

/** Takes out an element, and whatever held nothing else. */
function drop(element: Element): void {
  const holder = element.parentElement;
  element.remove();
  if (!holder || !isEmpty(holder)) return;
  if (holder instanceof HTMLTableCellElement) dropCell(holder);
  else drop(holder);
}

function dropBareHeadings(root: DocumentFragment): void {
  const depthOf = (it: Element): number => Number(/^H(\d)$/.exec(it.tagName)?.[1] ?? Infinity);
  for (const element of [...root.children].reverse()) {
    const next = element.nextElementSibling;
    const bare = !next || next.matches('.footnotes') || depthOf(next) <= depthOf(element);
    if (bare && depthOf(element) < Infinity) element.remove();
  }
}

/** The book's markup without the passages that are meant for other tables than one playing `ids`. */
export function forOneTable(html: string, ids: readonly string[]): string {
  const template = document.createElement('template');
  template.innerHTML = html;
  const root = template.content;
  const isOn = (id: string): boolean => ids.includes(id);
  const fits = (it: Audience): boolean => (it.for?.some(isOn) ?? true) && !it.unless?.some(isOn);
  for (const passage of root.querySelectorAll<HTMLElement>('dd-only')) {
    const audiences = JSON.parse(passage.dataset['audiences'] ?? '[]') as Audience[];
    if (audiences.every(fits)) passage.replaceWith(...passage.childNodes);
    else drop(passage);
  }
  const cited = [...root.querySelectorAll('a')].map((link) => link.getAttribute('href'));
  for (const note of root.querySelectorAll('.footnotes li[id]')) {
    if (!cited.includes(`#${note.id}`)) note.remove();
  }
  root.querySelector('.footnotes:not(:has(li))')?.remove();
  dropBareHeadings(root);
  return template.innerHTML;
}
