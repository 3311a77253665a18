import { saidText, type ToldLine } from '../tables/tell.ts';
import { button, element } from '../buttons/elements.ts';
import { linesOf } from './results.ts';
import { cardSwitch } from './throws.ts';
import { say } from './words/index.ts';

const KEPT = 12;

export interface Tray {
  /** `readings` say how its dice were read from cards. */
  add(lines: ToldLine[], readings: string[]): void;
}

/** One line at the foot of the screen, which opens into the page's recent rolls. */
export function makeTray(onClear: () => void): Tray {
  const latest = element('span', 'latest');
  // It scrolls, so the keyboard must reach it.
  const list = Object.assign(element('ol', ''), { tabIndex: 0 });
  const summary = element(
    'summary',
    '',
    element('span', 'visually-hidden', say('recent'), ' '),
    latest,
  );
  const details = element('details', '', summary, list, cardSwitch());
  const latestCards = element('div', 'latest-cards');
  let from: Element | null = null;
  const clear = button(
    'tray-clear',
    '×',
    () => {
      list.replaceChildren();
      [tray.hidden, details.open] = [true, false];
      onClear();
      if (from instanceof HTMLElement) from.focus({ preventScroll: true });
    },
    say('clear'),
  );
  const tray = element('aside', 'roll-tray', details, latestCards, clear);
  tray.setAttribute('aria-label', say('recent'));
  tray.hidden = true;
  tray.addEventListener('keydown', ({ key }) => key === 'Escape' && (details.open = false));
  // It is there before any roll, or a screen reader would miss the first.
  const spoken = element('p', 'visually-hidden');
  spoken.setAttribute('role', 'status');
  document.body.append(tray, spoken);

  return {
    add(lines, readings) {
      const read = (): HTMLElement[] => readings.map((it) => element('small', 'card-reading', it));
      latestCards.replaceChildren(...read());
      latestCards.tabIndex = readings.length > 2 ? 0 : -1;
      from = document.activeElement;
      tray.hidden = false;
      latest.replaceChildren(...linesOf(lines));
      list.prepend(element('li', '', ...linesOf(lines), ...read()));
      list.children[KEPT]?.remove();
      const words = lines.map((it) => `${it.heading ?? ''} ${saidText(it.said)}`);
      spoken.replaceChildren(element('span', '', words.join(' ')));
    },
  };
}
