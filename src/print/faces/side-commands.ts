import { channelsOf } from '../../kit/art/color.ts';
import type { Size } from '../papers.ts';
import type { Face } from './face.ts';
import type { Point } from './layout.tsx';
import type { Plate } from './plates.ts';
import { boxOf, type Line, type Placement, type Side } from './printout.ts';
import type { TagTree } from './tag-tree.ts';

const HAIRLINE = 0.35;

/** PDF has no exponents. */
export function numbers(...values: number[]): string {
  return values.map((it) => Math.round(it * 1e4) / 1e4).join(' ');
}

/** From the lower left of a face as it is cut, to its place on a side. */
function matrixOf(placement: Placement, side: Size): string {
  const { x: left, y, width, height } = boxOf(placement);
  const [right, top, bottom] = [left + width, side.height - y, side.height - y - height];
  const matrices = [
    [1, 0, 0, 1, left, bottom],
    [0, -1, 1, 0, left, top],
    [-1, 0, 0, -1, right, top],
    [0, 1, -1, 0, right, bottom],
  ];
  return `${numbers(...(matrices[placement.turns ?? 0] ?? []))} cm\n`;
}

/** Commands that were written for the face's own page, which has its bleed. */
function inPlace(commands: string, placement: Placement, side: Size): string {
  const { bleed } = placement.face;
  return `q\n${matrixOf(placement, side)}${numbers(1, 0, 0, 1, -bleed, -bleed)} cm\n${commands}\nQ\n`;
}

export function rectangle({ x, y, width, height }: Point & Size, side: Size): string {
  return `${numbers(x, side.height - y - height, width, height)} re`;
}

export function filled(box: Point & Size, color: string, side: Size): string {
  return `q ${numbers(...channelsOf(color).map((it) => it / 255))} rg ${rectangle(box, side)} f Q\n`;
}

function stroke({ from, to, dashed }: Line, { height }: Size): string {
  const path = `${numbers(from.x, height - from.y)} m ${numbers(to.x, height - to.y)} l`;
  return `[${dashed ? '3 3' : ''}] 0 d ${path} S\n`;
}

/** Draws a side. `formOf` gives the name of the form that holds a face's art. */
export function commandsOf(
  side: Side,
  plateOf: (face: Face) => Plate,
  formOf: (face: Face) => string,
  tags: TagTree,
): string {
  const { placements, lines = [] } = side;
  // Every bleed goes down before any face, so that none lies over a neighbor.
  const bleeds = placements.map((placement) => {
    const { face, bled } = placement;
    if (!bled) return '';
    const { bleeding } = plateOf(face);
    if (bleeding) return `q ${rectangle(bled, side)} W n\n${inPlace(bleeding, placement, side)}Q\n`;
    return face.ground ? filled(bled, face.ground, side) : '';
  });
  const art = placements.map((it) => `q\n${matrixOf(it, side)}/${formOf(it.face)} Do\nQ\n`);
  const marks = `q 0 G ${HAIRLINE} w\n${lines.map((it) => stroke(it, side)).join('')}Q\n`;
  const text = placements.map((placement) => {
    const { passages } = plateOf(placement.face);
    return passages.length > 0 ? inPlace(tags.section(passages), placement, side) : '';
  });
  return `/Artifact BMC\n${bleeds.join('')}${art.join('')}${marks}EMC\n${text.join('')}`;
}
