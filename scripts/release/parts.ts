export const PARTS = ['site', 'pdf', 'booklet', 'editions', 'cards', 'epub', 'itch'] as const;
export type Part = (typeof PARTS)[number];

/** The parts that a reader downloads, and need nothing but the book. */
export const PRINT_PARTS = ['pdf', 'booklet', 'editions', 'cards', 'epub'] as const;
export type PrintPart = (typeof PRINT_PARTS)[number];

export const PART_NAMES: Record<Part, string> = {
  site: 'Site',
  pdf: 'Rulebook',
  booklet: 'Print editions and booklets',
  editions: 'Editions',
  cards: 'Cards and table sheets',
  epub: 'E-book and plain text',
  itch: 'itch.io kit',
};
