import { aidCard } from './aid-card.ts';
import { keep, note, pageBreak } from './boxes.ts';
import { cards } from './cards.ts';
import type { Component } from './component.ts';
import { marks } from './marks.ts';
import { oddsComponents } from './odds/index.ts';
import { draft, only } from './only.ts';
import { credits, download, term } from './references.ts';
import { roll } from './roll.ts';
import { stars, terms, twists } from './twists.ts';
import { value } from './value.ts';

/** Every component that a page may use. Each has a section in docs/components.md. */
export const COMPONENTS: readonly Component[] = [
  roll,
  aidCard,
  note,
  ...marks,
  cards,
  value,
  stars,
  terms,
  twists,
  term,
  pageBreak,
  keep,
  draft,
  only,
  credits,
  download,
  ...oddsComponents,
];

const BY_NAME = new Map(COMPONENTS.map((component) => [component.name, component]));

export function componentNamed(name: string): Component | undefined {
  return BY_NAME.get(name);
}

export function componentNames(): string[] {
  return [...BY_NAME.keys()];
}
