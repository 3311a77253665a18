export const PARTS = ['site', 'pdf', 'booklet', 'cards', 'itch'] as const;
export type Part = (typeof PARTS)[number];

/** The parts that are PDFs, and need nothing but the book. */
export const PRINT_PARTS = ['pdf', 'booklet', 'cards'] as const;
export type PrintPart = (typeof PRINT_PARTS)[number];

export const PART_NAMES: Record<Part, string> = {
  site: 'Site',
  pdf: 'Rulebook',
  booklet: 'Print editions and booklets',
  cards: 'Cards and table sheets',
  itch: 'itch.io kit',
};
