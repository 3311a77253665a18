import { once } from '../../kit/odds/counting.ts';
import type { PlainPdf } from '../plain-pdf/read.ts';
import { Ref, type Bytes, type Dict, type Value } from '../plain-pdf/syntax.ts';
import { deflated } from '../plain-pdf/write.ts';
import { within } from './compose.ts';
import { paintingOf, passagesOf, type Face, type Painting } from './face.ts';
import type { Tag } from './layout.tsx';
import { filled, numbers, rectangle } from './side-commands.ts';

/** A font, a picture or the like, by its object's number. Commands name it `/R` and that number. */
export interface Resource {
  kind: string;
  id: number;
}

/** A compiled face, taken apart. Readers find tags only in a page's own commands, not in a form's. */
export interface Plate {
  /** All that a screen reader passes over, packed for a form. */
  art: Uint8Array;
  /** The same unpacked, if it runs on past the cut. */
  bleeding?: string;
  /** The commands that draw each passage. */
  passages: { tag: Tag; commands: string }[];
  resources: Resource[];
  /** What lies under the art. */
  painting?: { name: string; picture: Painting };
}

/** Typst starts each stretch of tagged commands with its number, and ends it with `EMC`. */
const MARKED = /^\/\w+ <<[^>]*\/MCID \d+[^>]*>> BDC\n/m;

/** A line of Typst's commands that names a font, a color space or the like. */
const NAMING = /^\/(\w+)(?= (?:[\d.]+ Tf|cs|CS|gs|Do|sh|scn|SCN)$)/gm;

/** The line that gives text its color. */
const FILL = /^[\d.]+ [\d.]+ [\d.]+ scn$/gm;

/** Typst numbers its names afresh on each page, so those of two faces would clash on a sheet. */
function resourcesOf(plain: PlainPdf, page: Dict): Map<string, Resource> {
  const kinds = plain.get(page, 'Resources');
  const resources = new Map<string, Resource>();
  for (const kind of kinds instanceof Map ? kinds.keys() : []) {
    const named = plain.get(kinds, kind);
    for (const [name, value] of named instanceof Map ? named : [])
      if (value instanceof Ref) resources.set(name, { kind, id: value.id });
  }
  return resources;
}

/** The ground, and then the painting if it has that name. */
function laidUnder(face: Face, painting?: string): string {
  const ground = face.ground ? filled(within(face, 0), face.ground, face) : '';
  if (!face.backdrop || !painting) return ground;
  const { box, window } = face.backdrop;
  const matrix = numbers(box.width, 0, 0, box.height, box.x, face.height - box.y - box.height);
  return `${ground}q ${rectangle(window, face)} W n ${matrix} cm /${painting} Do Q\n`;
}

/** A compiled page: what a screen reader passes over, and the commands of each of its passages. */
interface Parted {
  art: string;
  passages: string[];
  resources: Resource[];
}

/** `figures` has, by each page's key, the figure that each of its stretches belongs to. */
function parted(plain: PlainPdf, page: Dict, figures: Map<Value, Value | undefined>): Parted {
  const named = resourcesOf(plain, page);
  const [stream = 0] = plain.list(page, 'Contents');
  const [art = '', ...marked] = plain
    .contentOf(stream)
    .replace(NAMING, (same, name: string) => (named.has(name) ? `/R${named.get(name)?.id}` : same))
    .split(MARKED);
  const owners = plain.list(figures.get(plain.get(page, 'StructParents') ?? NaN));
  const passages: string[] = [];
  for (const [at, commands] of marked.entries()) {
    const number = Number((plain.get(owners[at], 'Alt') as Bytes | undefined)?.text);
    passages[number] = (passages[number] ?? '') + commands.replace(/EMC\s*$/, '');
  }
  return { art, passages, resources: [...named.values()] };
}

/** `pages` has each face's page of `plain`. */
export function platesOf(pages: Map<Face, number>, plain: PlainPdf): Map<Face, Plate> {
  const tree = plain.list(plain.catalog, 'StructTreeRoot', 'ParentTree', 'Nums');
  const figures = new Map(tree.map((key, at) => [key, tree[at + 1]]));
  const all = plain.pages.map((page) => parted(plain, page, figures));
  const partsOf = (face: Face): Parted => all[pages.get(face) ?? NaN] as Parted;
  const [names, packed] = [new Map<Painting, string>(), new Map<string, Uint8Array>()];
  const plateOf = (face: Face): Plate => {
    const { textOf, isDecoration } = face;
    const [own, text, picture] = [partsOf(face), partsOf(textOf ?? face), paintingOf(face)];
    const painting = picture && {
      name: once(names, picture, () => `Painting${names.size}`),
      picture,
    };
    const art = laidUnder(face, painting?.name) + own.art;
    const passed = isDecoration ? art + text.passages.join('') : art;
    const passages = (isDecoration ? [] : passagesOf(textOf ?? face)).map(({ tag }, at) => {
      const commands = text.passages[at] ?? '';
      return { tag, commands: textOf ? commands.replace(FILL, '0 0 0 scn') : commands };
    });
    return {
      art: once(packed, passed, () => deflated(passed)),
      bleeding: face.bleeds ? art : undefined,
      resources: textOf ? [...own.resources, ...text.resources] : own.resources,
      ...{ passages, painting },
    };
  };
  return new Map([...pages.keys()].map((face) => [face, plateOf(face)]));
}
