export const PARTS = ['site', 'pdf', 'booklet', 'editions', 'cards', 'itch'] as const;
export type Part = (typeof PARTS)[number];

/** The parts that are PDFs, and need nothing but the book. */
export const PRINT_PARTS = ['pdf', 'booklet', 'editions', 'cards'] as const;
export type PrintPart = (typeof PRINT_PARTS)[number];

export const PART_NAMES: Record<Part, string> = {
  site: 'Site',
  pdf: 'Rulebook',
  booklet: 'Print editions and booklets',
  editions: 'Editions',
  cards: 'Cards and table sheets',
  itch: 'itch.io kit',
};
