/* The script builds its few elements by hand, since a page of prose should not load Preact. */

import type { ToldLine } from '../tables/tell.ts';
import { numberText } from '../tables/tell.ts';

export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(
  className: string,
  words: string,
  onClick: () => void,
  label?: string,
): HTMLButtonElement {
  const made = element('button', className, words);
  made.type = 'button';
  if (label) made.setAttribute('aria-label', label);
  made.addEventListener('click', onClick);
  return made;
}

export function totalChip(total: number): HTMLElement {
  return element('b', 'rolled-total', numberText(total));
}

export function linesOf(lines: readonly ToldLine[]): HTMLElement[] {
  return lines.map(({ depth, heading, said }) => {
    const words = said.flatMap(({ words, rolled }) =>
      rolled ? [words, ' ', totalChip(rolled.value)] : words,
    );
    const head = heading ? [element('small', '', heading), ' '] : [];
    return element('span', depth > 0 ? 'told led-to' : 'told', ...head, ...words, ' ');
  });
}
