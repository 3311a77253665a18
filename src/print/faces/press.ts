import type { Book } from '../../book/book.ts';
import type { BuiltFile } from '../../book/outputs.ts';
import type { Problem } from '../../kit/input/problem.ts';
import { once } from '../../kit/odds/counting.ts';
import { PlainPdf } from '../plain-pdf/read.ts';
import { deflated, PdfWriter, textString } from '../plain-pdf/write.ts';
import { inset, preflight } from '../preflight.ts';
import { compileFaces } from './compile.ts';
import type { Face, Painting } from './face.ts';
import { imprintOf } from './imprint.ts';
import { platesOf, type Plate } from './plates.ts';
import type { Printout } from './printout.ts';
import { commandsOf, numbers } from './side-commands.ts';
import { TagTree } from './tag-tree.ts';
import { say } from './words/index.ts';

const DUPLEX = { long: '/Duplex/DuplexFlipLongEdge', short: '/Duplex/DuplexFlipShortEdge' };

export interface CompiledFaces {
  /** A PDF with a page for each of `faces`, in that order. */
  bytes: Uint8Array;
  faces: Face[];
  /** From 0. It has more faces, since some share a page. */
  pages: Map<Face, number>;
}

/** A file that lacks only its paintings' JPEGs. */
export type Finish = () => BuiltFile;

function setPainting(pdf: PdfWriter, ref: string, { width, height, isGray, jpeg }: Painting): void {
  if (!jpeg) throw new Error('A painting was not packed.');
  const keys = `/Subtype/Image/Width ${width}/Height ${height}/BitsPerComponent 8`;
  pdf.setStream(
    ref,
    `${keys}/ColorSpace/${isGray ? 'DeviceGray' : 'DeviceRGB'}`,
    jpeg,
    'DCTDecode',
  );
}

/** Gives a writer's resources for some plates. `forms` are entries to add among the pictures. */
function resourcesIn(
  pdf: PdfWriter,
  refs: Map<Painting, string>,
): (plates: Plate[], forms?: string[]) => string {
  const add = (picture: Painting): string => once(refs, picture, () => pdf.add());
  return (plates, forms = []) => {
    const paintings = plates.flatMap(({ painting }) =>
      painting ? [`/${painting.name} ${add(painting.picture)}`] : [],
    );
    const kinds = new Map([['XObject', new Set([...forms, ...paintings])]]);
    for (const { kind, id } of plates.flatMap((it) => it.resources))
      kinds.set(kind, (kinds.get(kind) ?? new Set<string>()).add(`/R${id} ${pdf.copy(id)}`));
    return `<<${[...kinds].map(([kind, named]) => `/${kind}<<${[...named].join('')}>>`).join('')}>>`;
  };
}

function formKeys({ width, height, bleed }: Face): string {
  const cut = numbers(bleed, bleed, width - bleed, height - bleed);
  return `/Type/XObject/Subtype/Form/BBox[${cut}]/Matrix[${numbers(1, 0, 0, 1, -bleed, -bleed)}]`;
}

function print(
  { download, sides, duplex }: Printout,
  source: PlainPdf,
  plateOf: (face: Face) => Plate,
  { settings }: Book,
): Finish {
  const pdf = new PdfWriter(source);
  const [tags, parent] = [new TagTree(pdf), pdf.add()];
  const forms = new Map<Face, string>();
  const paintings = new Map<Painting, string>();
  const resourcesOf = resourcesIn(pdf, paintings);
  const addForm = (face: Face): string =>
    pdf.addStream(`${formKeys(face)}/Resources${resourcesOf([plateOf(face)])}`, plateOf(face).art);
  const nameOf = (face: Face): string => `Face${parseInt(forms.get(face) ?? '', 10)}`;
  const pages = sides.map((side) => {
    const faces = side.placements.map(({ face }) => face);
    for (const face of faces) if (!forms.has(face)) forms.set(face, addForm(face));
    const page = pdf.add();
    const key = tags.startPage(page);
    const contents = pdf.addStream('', deflated(commandsOf(side, plateOf, nameOf, tags)));
    const resources = resourcesOf(
      faces.map(plateOf),
      faces.map((face) => `/${nameOf(face)} ${forms.get(face)}`),
    );
    const keys = `/MediaBox[${numbers(0, 0, side.width, side.height)}]/StructParents ${key}`;
    pdf.set(
      page,
      `<</Type/Page/Parent ${parent}${keys}/Resources${resources}/Contents ${contents}>>`,
    );
    return page;
  });
  pdf.set(parent, `<</Type/Pages/Kids[${pages.join(' ')}]/Count ${pages.length}>>`);

  const dialog = `<</DisplayDocTitle true/PrintScaling/None${duplex ? DUPLEX[duplex] : ''}>>`;
  const about = `/Lang${textString(settings.language)}/ViewerPreferences${dialog}`;
  const root = pdf.add(`<</Type/Catalog/Pages ${parent}${about}${tags.finish()}>>`);
  const title = say('fileTitle', { book: imprintOf(settings), title: download.title });
  const info = pdf.add(`<</Title${textString(title)}>>`);
  return () => {
    for (const [painting, ref] of paintings) setPainting(pdf, ref, painting);
    return { path: download.path, bytes: pdf.finish(`/Root ${root}/Info ${info}`) };
  };
}

/** Without their text and paintings, most of a deck's faces are alike. */
function likenessOf(face: Face): Face | string {
  const { width, height, layers, textOf, backdrop } = face;
  if (!textOf || backdrop?.picture.kind === 'line-art') return face;
  return [width, height, ...layers.map((it) => it.svg)].join();
}

/** Compiles every face that the printouts use, and any `others`. Throws `ProblemsFound`. */
export function compileAll(
  printouts: Printout[],
  book: Book,
  name: string,
  others: Face[] = [],
): CompiledFaces {
  const placements = printouts.flatMap(({ sides }) => sides.flatMap((side) => side.placements));
  const placed = placements.flatMap(({ face }) => (face.textOf ? [face, face.textOf] : [face]));
  const [faces, alike]: [Face[], Map<Face | string, number>] = [[], new Map()];
  const pageOf = (face: Face): number => once(alike, likenessOf(face), () => faces.push(face) - 1);
  const pages = new Map([...new Set([...placed, ...others])].map((face) => [face, pageOf(face)]));
  return { bytes: compileFaces(faces, book, name), faces, pages };
}

/** Imposes the printouts. Each face is preflighted once, and not in each file that holds it. */
export async function press(
  printouts: Printout[],
  { bytes, faces, pages }: CompiledFaces,
  book: Book,
): Promise<{ files: Finish[]; problems: Problem[] }> {
  const plain = new PlainPdf(bytes);
  const problems = await preflight(plain, {
    name: 'the cards and table sheets',
    fonts: book.fonts,
    boxes: (page, size) => [inset(size, faces[page - 1]?.bleed ?? 0)],
    sourceOf: (page) => faces[page - 1]?.place,
  });
  const plates = platesOf(pages, plain);
  const plateOf = (face: Face): Plate => plates.get(face) as Plate;
  return { files: printouts.map((it) => print(it, plain, plateOf, book)), problems };
}
