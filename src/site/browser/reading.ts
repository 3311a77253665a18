/** How far down the screen a heading has to rise to count as the one being read. */
const READING_LINE = 0.3;

function revealCurrentPage(contents: HTMLElement): void {
  const link = contents.querySelector('[aria-current]');
  if (!link) return;
  const below = link.getBoundingClientRect().top - contents.getBoundingClientRect().top;
  if (below > contents.clientHeight * 0.8) contents.scrollTop += below - contents.clientHeight / 2;
}

function followHeadings(list: HTMLDetailsElement): void {
  const links = [...list.querySelectorAll('a')];
  const headings = links.map((it) => document.getElementById(decodeURIComponent(it.hash.slice(1))));
  const mark = (): void => {
    const line = innerHeight * READING_LINE;
    const at = headings.findLastIndex((it) => it !== null && it.getBoundingClientRect().top < line);
    for (const [index, link] of links.entries()) link.classList.toggle('here', index === at);
  };
  addEventListener('scroll', mark, { passive: true });
  mark();
  // It is folded to save room on a phone, and has the margin to itself on a wide screen.
  list.open =
    list.parentElement !== null && getComputedStyle(list.parentElement).position === 'sticky';
}

/** Shows the reader where they are, in the book's contents and in the page's own. */
export function followReading(): void {
  const contents = document.querySelector<HTMLElement>('.contents');
  const list = document.querySelector<HTMLDetailsElement>('.on-this-page details');
  if (contents) {
    revealCurrentPage(contents);
    contents.addEventListener('toggle', () => revealCurrentPage(contents));
  }
  if (list) followHeadings(list);
}
