/** The colors that a book may choose, as `#rrggbb`. All others are mixed from these. */
export interface Colors {
  paper: string;
  ink: string;
  hope: string;
  fear: string;
  /** Links, rules and headings. */
  accent: string;
}

export const DEFAULT_COLORS: Colors = {
  paper: '#fbf5e9',
  ink: '#221c26',
  hope: '#d98a12',
  fear: '#4a2c7a',
  accent: '#4a2c7a',
};

/** `ink-saving` is black on white, with no tints. */
export type Scheme = 'light' | 'dark' | 'ink-saving';
