import type Fraction from 'fraction.js';
import { fractionText } from './figures.ts';

/** A figure that a reader would want to hear of if it moved. */
export interface Headline {
  /** The same from one release to the next. */
  id: string;
  label: string;
  chance: string;
}

export function headline(id: string, label: string, chance?: Fraction): Headline[] {
  return chance ? [{ id, label, chance: fractionText(chance) }] : [];
}
