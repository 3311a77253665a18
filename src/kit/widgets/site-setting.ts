const CHANGED = 'dd-setting';

/** One of the reader's choices, which holds on every page and in every script. */
export interface SiteSetting {
  isOn(): boolean;
  set(on: boolean): void;
  /** Gives the way to stop. */
  watch(follow: () => void): () => void;
}

/** It is stored as one of two words, and is off until the reader sets it. */
export function siteSetting(name: string, words: { on: string; off: string }): SiteSetting {
  const key = `daggerdeck:${name}`;
  return {
    isOn() {
      try {
        return (document.documentElement.dataset[name] ?? localStorage.getItem(key)) === words.on;
      } catch {
        return false;
      }
    },
    set(on) {
      const word = on ? words.on : words.off;
      try {
        localStorage.setItem(key, word);
      } catch {
        // Scripts share no module, so the page holds it, for as long as the page lasts.
        document.documentElement.dataset[name] = word;
      }
      dispatchEvent(new Event(CHANGED));
    },
    watch(follow) {
      // Another tab may change it, or a later page before the reader comes Back.
      const events = [CHANGED, 'storage', 'pageshow'];
      for (const event of events) addEventListener(event, follow);
      return () => events.forEach((event) => removeEventListener(event, follow));
    },
  };
}
