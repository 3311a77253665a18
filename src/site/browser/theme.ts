type Theme = 'light' | 'dark';

const KEY = 'book-theme';
const system = matchMedia('(prefers-color-scheme: dark)');
const root = document.documentElement;

function asTheme(text: string | null | undefined): Theme | undefined {
  return text === 'light' || text === 'dark' ? text : undefined;
}

/** Where storage is blocked, the window's name still carries the choice from page to page. */
function recall(): Theme | undefined {
  try {
    const stored = asTheme(localStorage.getItem(KEY));
    if (stored) return stored;
  } catch {
    // Only the window's name is left.
  }
  return asTheme(window.name.split(`${KEY}:`)[1]);
}

function remember(theme: Theme): void {
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    window.name = `${KEY}:${theme}`;
  }
}

function isDark(): boolean {
  return root.dataset.theme ? root.dataset.theme === 'dark' : system.matches;
}

function show(theme: Theme | undefined): void {
  if (theme) root.dataset.theme = theme;
  document.querySelector('[data-theme-switch]')?.setAttribute('aria-pressed', String(isDark()));
  const paper = getComputedStyle(root).getPropertyValue('--paper');
  for (const meta of document.querySelectorAll('meta[name="theme-color"]')) {
    meta.setAttribute('content', paper);
  }
}

/** The system's setting holds until the reader makes a choice. */
export function startTheme(): void {
  const refresh = (): void => show(recall());
  refresh();
  for (const name of ['DOMContentLoaded', 'pageshow', 'storage']) addEventListener(name, refresh);
  system.addEventListener('change', refresh);
  addEventListener('click', ({ target }) => {
    if (!(target instanceof Element && target.closest('[data-theme-switch]'))) return;
    const theme = isDark() ? 'light' : 'dark';
    remember(theme);
    show(theme);
  });
}
