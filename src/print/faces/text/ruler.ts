import { stackFor, type Emphasis, type Face, type Fonts } from '../../../book/fonts.ts';
import { once } from '../../../kit/odds/counting.ts';
import type { Word } from '../layout.tsx';
import { loadShaper, type Shaped, type Shaper } from './shaper.ts';

export type Cut = Pick<Word, 'role' | 'weight' | 'italic' | 'borrowsNoFace'>;

/** Measures in ems, with the faces that Typst will choose. */
export interface Ruler {
  fonts: Fonts;
  widthOf(text: string, cut: Cut): number;
  /** The height of a capital. */
  capitalOf(cut: Cut): number;
}

/** What a family must have to be tried first. */
export function emphasisOf({ role, weight, italic, borrowsNoFace }: Cut): Emphasis {
  if (borrowsNoFace) return {};
  // A display font is used whatever its weight, and code is never slanted.
  return { bold: weight > 400 && role !== 'display', italic: italic && role !== 'code' };
}

/** The nearest face of each family, in the order that they are tried. */
function facesFor(cut: Cut, fonts: Fonts): Face[] {
  const distance = ({ italic, weight }: Face): number =>
    (italic === cut.italic ? 0 : 1000) + Math.abs(weight - cut.weight);
  return stackFor(cut.role, emphasisOf(cut), fonts).flatMap((family) =>
    fonts.faces
      .filter((face) => face.family === family)
      .sort((one, other) => distance(one) - distance(other))
      .slice(0, 1),
  );
}

let shaper: Promise<Shaper> | undefined;
let graphemes: Intl.Segmenter | undefined;

/** A letter stays with its accents. */
export function lettersOf(text: string): string[] {
  graphemes ??= new Intl.Segmenter('en');
  return Array.from(graphemes.segment(text), (it) => it.segment);
}

/** Each stretch of letters takes the first face that has it. */
function widthIn(text: string, [face, ...others]: Face[], shape: Shaper): number {
  if (!face) return 0;
  const { width, isWhole } = shape(text, face);
  if (isWhole || others.length === 0) return width;
  const stretches: { text: string; isWhole: boolean }[] = [];
  for (const letter of lettersOf(text)) {
    const [last, { isWhole }] = [stretches.at(-1), shape(letter, face)];
    if (last?.isWhole === isWhole) last.text += letter;
    else stretches.push({ text: letter, isWhole });
  }
  const widths = stretches.map((it) => widthIn(it.text, it.isWhole ? [face] : others, shape));
  return widths.reduce((sum, it) => sum + it);
}

interface Known {
  faces: Face[];
  widths: Map<string, number>;
  capital?: number;
}

/** A deck says the same few thousand words again and again, so each is shaped once. */
export async function rulerOf(fonts: Fonts): Promise<Ruler> {
  const shape = await (shaper ??= loadShaper());
  const cuts: Partial<Record<Cut['role'], Known[]>> = {};
  // This runs some ten times for each word, so it makes no key.
  const known = (cut: Cut): Known =>
    ((cuts[cut.role] ??= [])[cut.weight + Number(cut.italic)] ??= {
      faces: facesFor({ ...cut, borrowsNoFace: fonts.borrowsNoFaces }, fonts),
      widths: new Map(),
    });
  return {
    fonts,
    widthOf(text, cut) {
      const { faces, widths } = known(cut);
      return once(widths, text, () => widthIn(text, faces, shape));
    },
    capitalOf(cut) {
      const found = known(cut);
      const capitals = (): Shaped[] => found.faces.map((face) => shape('H', face));
      return (found.capital ??=
        capitals()
          .find((it) => it.isWhole)
          ?.height() || 0.66);
    },
  };
}
