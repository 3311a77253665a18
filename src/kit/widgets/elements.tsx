import { render, type ComponentType, type JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { keepFocus } from './focus.ts';
import { holdStill } from './hold-still.ts';
import { Opener } from './opener.tsx';
import { dropSecondTaps } from './second-tap.ts';
import { IN_WORKER } from './worker.ts';
import { say } from './words/index.ts';

/** The name of the script that this copy was bundled into. */
declare const SCRIPT: string;

const TAGS = ['dd-widget', 'dd-example'];
const CONNECTED = 'dd-connected';

function Guarded({ children }: { children: JSX.Element }): JSX.Element {
  const [fault, retry] = useErrorBoundary();
  if (!fault) return children;
  return (
    <p class="notice tone-bad" role="alert">
      {say('fault')}
      <button type="button" class="button" onClick={retry}>
        {say('startAgain')}
      </button>
    </p>
  );
}

function wake<Props extends object>(
  element: HTMLElement,
  Widget: ComponentType<Props>,
  invite?: string,
): void {
  if (element.dataset['script'] !== SCRIPT || element.querySelector('.live')) return;
  const props = JSON.parse(element.dataset['props'] ?? '{}') as Props;
  const root = Object.assign(document.createElement('div'), { className: 'live', tabIndex: -1 });
  const widget = (
    <Guarded>
      <Widget {...props} />
    </Guarded>
  );
  const example = element.querySelector('.example');
  (example ?? element).append(root);
  element.classList.add('awake');
  keepFocus(root);
  holdStill(root);
  dropSecondTaps(root);
  render(
    example ? (
      <Opener id={element.id} invite={invite}>
        {widget}
      </Opener>
    ) : (
      widget
    ),
    root,
  );
}

/**
 * Shows `Widget` in every `<dd-widget>` and `<dd-example>` that names this script. A page may load
 * several scripts but can define a tag only once, so an element only says that it has arrived.
 */
export function defineWidget<Props extends object>(
  Widget: ComponentType<Props>,
  invite?: string,
): void {
  if (IN_WORKER) return;
  document.addEventListener(CONNECTED, ({ target }) => wake(target as HTMLElement, Widget, invite));
  for (const tag of TAGS) {
    if (customElements.get(tag)) {
      document
        .querySelectorAll<HTMLElement>(tag)
        .forEach((element) => wake(element, Widget, invite));
      continue;
    }
    customElements.define(
      tag,
      class extends HTMLElement {
        connectedCallback(): void {
          this.dispatchEvent(new Event(CONNECTED, { bubbles: true }));
        }
      },
    );
  }
}
