import { finderOf, type Finding, type Passage } from './finder.ts';

declare global {
  interface Window {
    /** Set by the search index's script. */
    bookPassages?: Passage[];
    /** Opens the search box. */
    bookSearch?: () => void;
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

function findingItem({ href, page, heading, excerpt }: Finding): HTMLElement {
  const words = excerpt.map((piece, at) => (at % 2 === 1 ? element('mark', {}, piece) : piece));
  const place = heading ? [element('span', { class: 'kicker' }, page)] : [];
  const title = element('strong', {}, heading ?? page);
  return element('li', {}, element('a', { href }, ...place, title, element('span', {}, ...words)));
}

function countWords(query: string, count: number): string {
  if (!query) return 'Type a word from the rules.';
  if (count === 0) return `Nothing found for “${query}”.`;
  return count === 1 ? '1 place found.' : `${count} places found.`;
}

const input = element('input', { type: 'search', autocomplete: 'off', enterkeyhint: 'go' });
const close = element('button', { type: 'button', class: 'button quiet' }, 'Close');
const status = element('p', { role: 'status' }, countWords('', 0));
const list = element('ul', {});
const field = element('label', { class: 'field' }, element('span', {}, 'Search the book'), input);
const box = element(
  'div',
  {},
  element('div', { class: 'search-head' }, field, close),
  status,
  list,
);
const dialog = element('dialog', { class: 'search', 'aria-label': 'Search' }, box);
let find: ReturnType<typeof finderOf> | undefined;

input.addEventListener('input', () => {
  find ??= finderOf(window.bookPassages ?? []);
  const query = input.value.trim();
  const findings = find(query);
  list.replaceChildren(...findings.map(findingItem));
  status.textContent = countWords(query, findings.length);
});

dialog.addEventListener('click', ({ target }) => {
  const followed = target instanceof Element && target.closest('a');
  if (followed || target === dialog || target === close) dialog.close();
});

dialog.addEventListener('keydown', (event) => {
  const stops = [input, ...list.querySelectorAll('a')];
  const at = stops.findIndex((it) => it === document.activeElement);
  if (event.key === 'ArrowDown') stops[at + 1]?.focus();
  else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
  else if (event.key === 'Enter' && at === 0 && !event.isComposing) stops[1]?.click();
  else if (event.key === 'Escape') dialog.close();
  else return;
  event.preventDefault();
});

window.bookSearch = () => {
  if (!dialog.isConnected) document.body.append(dialog);
  if (!dialog.open) dialog.showModal();
  input.select();
};
