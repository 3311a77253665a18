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
  count: (item: Item) => Answer | Promise<Answer>,
): Answer[] {
  const [found, setFound] = useState({ key, answers: [] as Answer[] });
  useEffect(() => {
    const answers: Answer[] = [];
    let wanted = true;
    const slice = async (): Promise<void> => {
      const until = performance.now() + SLICE_MS;
      for (const item of items.slice(answers.length)) {
        if (!wanted) return;
        answers.push(await count(item));
        if (performance.now() > until) break;
      }
      if (!wanted) return;
      setFound({ key, answers: [...answers] });
      if (answers.length < items.length) setTimeout(slice);
    };
    setTimeout(slice);
    return () => {
      wanted = false;
    };
  }, [key]);
  return found.key === key ? found.answers : [];
}
