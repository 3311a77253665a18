import { mark } from '../../kit/components/mark.ts';
import { aidCard } from './aid-card.ts';
import { keep, note, pageBreak } from './boxes.ts';
import { cards } from './cards.ts';
import type { Component } from '../../kit/components/component.ts';
import { diceComponents } from '../../systems/duality-dice/components/index.ts';
import { handOfFourComponents } from '../../systems/hand-of-four/components/index.ts';
import { momentumComponents } from '../../systems/momentum-deck/components/index.ts';
import { oddsComponents } from '../../systems/daggerdeck/components/odds/index.ts';
import { oddsExplorer } from '../../systems/daggerdeck/components/odds-explorer.ts';
import { draft, only } from './only.ts';
import { playTable } from '../../systems/daggerdeck/components/play-table.ts';
import { credits, download, term } from './references.ts';
import { roll } from './roll.ts';
import { stars, terms, twists } from '../../systems/daggerdeck/components/twists.ts';
import { value } from './value.ts';

/** Every component that a page may use. Each has a section in docs/components.md. */
export const COMPONENTS: readonly Component[] = [
  roll,
  oddsExplorer,
  playTable,
  aidCard,
  note,
  mark('Hope', 'hope'),
  mark('Fear', 'fear'),
  mark('Critical', 'critical'),
  mark('Ruling', 'ruling'),
  mark('Ours', 'ours'),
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
  ...diceComponents,
  ...handOfFourComponents,
  ...momentumComponents,
];

const BY_NAME = new Map(COMPONENTS.map((component) => [component.name, component]));

export function componentNamed(name: string): Component | undefined {
  return BY_NAME.get(name);
}

export function componentNames(): string[] {
  return [...BY_NAME.keys()];
}
