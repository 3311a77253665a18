import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from './words/index.ts';

const SHOWN_MS = 2500;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A frame or a plain HTTP page has no clipboard object, and only the old command works there. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    return copied;
  }
}

/** For the part of a button's name that only a screen reader needs. */
export function unseen(words: ComponentChildren): JSX.Element {
  return <span class="visually-hidden">{words}</span>;
}

interface CopyProps {
  /** Made only on the tap, since it may hold secrets. */
  text(): string;
  quiet?: boolean;
  children: ComponentChildren;
}

export function Copy({ text, quiet, children }: CopyProps): JSX.Element {
  const [word, setWord] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setWord(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [word]);
  return (
    <button
      type="button"
      class={quiet ? 'button quiet' : 'button'}
      onClick={async () => setWord(say((await copy(text())) ? 'copied' : 'cantCopy'))}
    >
      {!word && children}
      <span aria-live="polite">{word}</span>
    </button>
  );
}
