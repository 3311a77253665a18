/** A search that the reader left by a result. It is kept with the page's entry in the history. */
export interface LeftSearch {
  query: string;
  /** The place in the list of the result that was followed. */
  followed: number;
}

export function leftSearch(): LeftSearch | undefined {
  return (history.state as { search?: LeftSearch } | null)?.search;
}

export function keepSearch(search: LeftSearch | undefined): void {
  history.replaceState({ ...(history.state as object | null), search }, '');
}
