import { finderOf, MOST_FINDINGS, type Finder, type Finding } from './finder.ts';
import { loadGrammar } from './grammar.ts';
import { keepSearch, leftSearch, type LeftSearch } from './history.ts';
import type { Passage } from './passages.ts';
import { say } from './words/index.ts';

declare global {
  interface Window {
    /** Set by the search index's script. */
    bookPassages?: Passage[];
    /** Opens the search box, as it was left if that is given. */
    bookSearch?: (left?: LeftSearch) => Promise<void>;
  }
}

function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

/** Where a finding is, leaving out what its title already says. */
function placeOf({ part, page, heading }: Finding): string | undefined {
  const outer = part?.title === page ? undefined : part?.title;
  if (!heading) return outer;
  return outer ? say('place', { part: outer, page }) : page;
}

function findingItem(finding: Finding): HTMLElement {
  const { href, page, heading, excerpt } = finding;
  const words = excerpt.map((piece, at) => (at % 2 === 1 ? element('mark', {}, piece) : piece));
  const place = placeOf(finding);
  const kicker = place ? [element('span', { class: 'kicker' }, place)] : [];
  const title = element('strong', {}, heading ?? page);
  return element('li', {}, element('a', { href }, ...kicker, title, element('span', {}, ...words)));
}

const input = element('input', { type: 'search', autocomplete: 'off', enterkeyhint: 'go' });
const close = element('button', { type: 'button', class: 'button quiet' }, say('close'));
const status = element('p', { role: 'status' }, say('prompt'));
const list = element('ul', {});
const field = element('label', { class: 'field' }, element('span', {}, say('field')), input);
const box = element(
  'div',
  {},
  element('div', { class: 'search-head' }, field, close),
  status,
  list,
);
const dialog = element('dialog', { class: 'search', 'aria-label': say('name') }, box);
const links = (): HTMLAnchorElement[] => [...list.querySelectorAll('a')];
let find: Finder | undefined;

function showFindings(): void {
  const query = input.value.trim();
  const part = document.querySelector<HTMLElement>('[data-part]')?.dataset.part;
  const findings = find?.(query, part) ?? [];
  list.replaceChildren(...findings.map(findingItem));
  const count = findings.length;
  const found = count < MOST_FINDINGS ? say('found', { query, count }) : say('best', { count });
  status.textContent = query ? found : say('prompt');
  dialog.scrollTop = 0;
}

/** Closed by hand, it stays closed when the reader comes back to this page. */
function dismiss(): void {
  dialog.close();
  keepSearch(undefined);
}

input.addEventListener('input', showFindings);
dialog.addEventListener('cancel', dismiss);
addEventListener('popstate', () => leftSearch() ?? dialog.close());

dialog.addEventListener('click', ({ target }) => {
  const link = target instanceof Element && target.closest('a');
  if (link) {
    dialog.close();
    // A link to the very spot that is open adds nothing to the history to come back from.
    const leaves = link.href !== location.href;
    keepSearch(leaves ? { query: input.value, followed: links().indexOf(link) } : undefined);
  } else if (target === dialog || target === close) dismiss();
});

dialog.addEventListener('keydown', (event) => {
  const stops = [input, ...links()];
  const at = stops.findIndex((it) => it === document.activeElement);
  if (event.key === 'ArrowDown') stops[at + 1]?.focus();
  else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
  else if (event.key === 'Enter' && at === 0 && !event.isComposing) stops[1]?.click();
  else if (event.key === 'Escape') dismiss();
  else return;
  event.preventDefault();
});

window.bookSearch = async (left) => {
  if (!dialog.isConnected) document.body.append(dialog);
  if (!dialog.open) dialog.showModal();
  if (left) input.value = left.query;
  else input.select();
  find ??= finderOf(window.bookPassages ?? [], await loadGrammar());
  showFindings();
  // On the result, so that a phone's keyboard doesn't cover the list.
  if (left) links()[left.followed]?.focus();
};
