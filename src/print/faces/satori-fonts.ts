import { readFileSync } from 'node:fs';
import type { Font, FontWeight } from 'satori';
import { hashOf } from '../../book/cache.ts';
import { hasEmphasis, stackFor, type Face, type FontRole, type Fonts } from '../../book/fonts.ts';

/** What a style gives as its `fontFamily`. */
export const FAMILY = {
  display: 'var(--display)',
  label: 'var(--label)',
  code: 'var(--code)',
} as const;

export interface SatoriFonts {
  fonts: Font[];
  hash: string;
  /** The declarations behind `FAMILY`. */
  variables: Record<string, string>;
  /** By the `font-family` that satori writes. */
  roles: Map<string, FontRole>;
}

const ROLES = Object.keys(FAMILY) as (keyof typeof FAMILY)[];

// satori parses fonts again whenever it is given a new list.
const prepared = new Map<string, SatoriFonts>();

const EMPHASES = [{}, { bold: true }, { italic: true }, { bold: true, italic: true }];
const MENDED = 'mended';

/**
 * satori has one list of families for every emphasis. So a label font that lacks a face is led by a
 * family made up of the faces that Typst will choose.
 */
function mendedLabel(fonts: Fonts): Face[] {
  const chosen = EMPHASES.flatMap((emphasis) => {
    const [family] = stackFor('label', emphasis, fonts);
    const faces = fonts.faces.filter((face) => face.family === family);
    const exact = faces.filter((face) => hasEmphasis(face, emphasis));
    return exact.length > 0 ? exact : faces;
  });
  const isWhole = chosen.every((face) => face.family === fonts.stacks.label[0]);
  return isWhole ? [] : [...new Set(chosen)].map((face) => ({ ...face, family: MENDED }));
}

/** Families go by numbers here, since satori lower-cases names and CSS would need them quoted. */
function prepare(given: Fonts): SatoriFonts {
  const mended = given.borrowsNoFaces ? [] : mendedLabel(given);
  const faces = [...given.faces, ...mended];
  const label = mended.length > 0 ? [MENDED, ...given.stacks.label] : given.stacks.label;
  const stacks = { ...given.stacks, label };
  const families = [...new Set(ROLES.flatMap((role) => stacks[role]))];
  const aliasOf = (family: string): string => `family${families.indexOf(family)}`;
  const listOf = (role: FontRole): string => stacks[role].map(aliasOf).join(',');
  const fonts = faces
    .filter((face) => families.includes(face.family))
    .map((face) => ({
      name: aliasOf(face.family),
      data: readFileSync(face.path),
      weight: face.weight as FontWeight,
      style: face.italic ? ('italic' as const) : ('normal' as const),
    }));
  return {
    fonts,
    hash: hashOf(...fonts.flatMap(({ data, ...cut }) => [JSON.stringify(cut), data])),
    variables: Object.fromEntries(ROLES.map((role) => [`--${role}`, listOf(role)])),
    roles: new Map(ROLES.map((role) => [listOf(role), role])),
  };
}

export function satoriFonts(fonts: Fonts): SatoriFonts {
  const key = JSON.stringify(fonts);
  const ready = prepared.get(key) ?? prepare(fonts);
  prepared.set(key, ready);
  return ready;
}
