/** The colors that a book may choose, as `#rrggbb`. All others are mixed from these. */
export interface Colors {
  paper: string;
  ink: string;
  sun: string;
  moon: string;
  /** Links, rules and headings. */
  accent: string;
}

export const DEFAULT_COLORS: Colors = {
  paper: '#fbf5e9',
  ink: '#221c26',
  sun: '#d98a12',
  moon: '#4a2c7a',
  accent: '#4a2c7a',
};

/** `ink-saving` is black on white, with no tints. */
export type Scheme = 'light' | 'dark' | 'ink-saving';
