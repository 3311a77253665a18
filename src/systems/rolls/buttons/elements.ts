/* These scripts build their few elements by hand, since a page of prose should not load Preact. */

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
