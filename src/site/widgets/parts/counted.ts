import { useEffect, useState } from 'preact/hooks';

/** Short enough that a tap made meanwhile is answered within a frame. */
const SLICE_MS = 8;

/**
 * `count` of each item, worked out in slices after the page has drawn, so that it never stalls.
 * `key` must change whenever an answer would. Answers that aren't ready are missing from the end.
 */
export function useCounted<Item, Answer>(
  key: string,
  items: readonly Item[],
  count: (item: Item) => Answer,
): Answer[] {
  const [found, setFound] = useState({ key, answers: [] as Answer[] });
  useEffect(() => {
    const answers: Answer[] = [];
    const slice = (): void => {
      const until = performance.now() + SLICE_MS;
      for (const item of items.slice(answers.length)) {
        answers.push(count(item));
        if (performance.now() > until) break;
      }
      setFound({ key, answers: [...answers] });
      if (answers.length < items.length) timer = setTimeout(slice);
    };
    let timer = setTimeout(slice);
    return () => clearTimeout(timer);
  }, [key]);
  return found.key === key ? found.answers : [];
}
