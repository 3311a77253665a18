import { render } from 'preact';
import { altOf } from '../../../kit/art/alt.ts';
import { battleMapBlock } from '../../../kit/art/battle-map.tsx';
import { Canvas } from '../../../kit/art/canvas.tsx';
import type { DrawingOf } from '../../../kit/art/drawing.ts';
import { SITE_PALETTE } from '../../../kit/art/palette.ts';

const SHEET = 'map-sheet';

/** Prints the map alone. While its sheet is in the page, the print styles hide all else. */
export function printMap(drawing: DrawingOf<'map'>): void {
  document.querySelector(`.${SHEET}`)?.remove();
  const sheet = Object.assign(document.createElement('div'), { className: SHEET });
  render(<Canvas block={battleMapBlock(drawing, SITE_PALETTE)} label={altOf(drawing)} />, sheet);
  document.body.append(sheet);
  addEventListener('afterprint', () => sheet.remove(), { once: true });
  print();
}
