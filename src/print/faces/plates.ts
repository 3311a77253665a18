import type { PlainPdf } from '../plain-pdf/read.ts';
import { Ref, type Bytes, type Dict } from '../plain-pdf/syntax.ts';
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
function resourcesOf(plain: PlainPdf, page?: Dict): Map<string, Resource> {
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

/** `plain` has a page for each face. */
export function platesOf(faces: Face[], plain: PlainPdf): Map<Face, Plate> {
  const pages = plain.pages;
  // Each page's key, followed by the figure that each of its stretches belongs to.
  const figures = plain.list(plain.catalog, 'StructTreeRoot', 'ParentTree', 'Nums');
  const plateOf = (face: Face, at: number): Plate => {
    const named = resourcesOf(plain, pages[at]);
    const resources = [...named.values()];
    const [stream = 0] = plain.list(pages[at], 'Contents');
    const [own = '', ...marked] = plain
      .contentOf(stream)
      .replace(NAMING, (same, name: string) =>
        named.has(name) ? `/R${named.get(name)?.id}` : same,
      )
      .split(MARKED);
    const stretches = marked.map((commands) => commands.replace(/EMC\s*$/, ''));
    const picture = paintingOf(face);
    const painting = picture && { name: `Painting${at}`, picture };
    const art = laidUnder(face, painting?.name) + own;
    const bleeding = face.bleeds ? art : undefined;
    if (face.isDecoration)
      return {
        art: deflated(art + stretches.join('')),
        bleeding,
        passages: [],
        resources,
        painting,
      };
    const key = plain.get(pages[at], 'StructParents');
    const owners = plain
      .list(figures[figures.indexOf(key ?? NaN) + 1])
      .map((figure) => Number((plain.get(figure, 'Alt') as Bytes | undefined)?.text));
    const passages = passagesOf(face).map(({ tag }, number) => ({
      tag,
      commands: stretches.filter((_, stretch) => owners[stretch] === number).join(''),
    }));
    return { art: deflated(art), bleeding, passages, resources, painting };
  };
  const plates = new Map(faces.map((face, at) => [face, plateOf(face, at)]));
  for (const [{ textOf }, plate] of plates) {
    if (!textOf) continue;
    const { passages, resources } = plates.get(textOf) as Plate;
    plate.passages = passages.map((it) => ({
      ...it,
      commands: it.commands.replace(FILL, '0 0 0 scn'),
    }));
    plate.resources.push(...resources);
  }
  return plates;
}
