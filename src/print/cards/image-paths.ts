import type { AidCard } from '../../kit/components/nodes.ts';

export const IMAGES_FOLDER = 'cards';
export const TABLETOP_FOLDER = 'tabletop-simulator';

export function frontImagePath(slug: string, card: AidCard): string {
  return `${IMAGES_FOLDER}/${slug}-${card.id}.png`;
}

export function backImagePath(slug: string): string {
  return `${IMAGES_FOLDER}/${slug}-back.png`;
}

export function tabletopPath(slug: string, name: string): string {
  return `${TABLETOP_FOLDER}/${slug}-deck-${name}.png`;
}
