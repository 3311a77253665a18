import type { Book } from '../../book/book.ts';
import { familiesFor } from '../own-family.ts';
import { typeset } from '../typst.ts';
import { moved } from './compose.ts';
import { passagesOf, type Face, type LineArt } from './face.ts';
import type { Run } from './reading-order.ts';
import { emphasisOf } from './text/ruler.ts';

// Text is placed by Typst itself. Inside an SVG it could fall back to a font of the system's.
const TEMPLATE = `
#let (fonts, faces) = json("faces.json")
#set document(date: none)
#set text(fallback: false, number-type: "lining", top-edge: "baseline", bottom-edge: "baseline")
#show figure: it => it.body
#let set-run(run) = {
  let words = text(
    font: fonts.at(run.role).at(run.emphasis),
    size: run.size * 1pt,
    weight: run.weight,
    style: if run.italic { "italic" } else { "normal" },
    fill: rgb(run.color),
    run.text + if "spaced" in run { text(size: 1pt, " ") },
  )
  let (x, y) = (run.x * 1pt, run.y * 1pt)
  if "picture" not in run { return place(top + left, dx: x, dy: y, box(width: 200%, words)) }
  let (file, width, height, drop) = run.picture
  place(top + left, dx: x, dy: y, box(width: width * 1pt, align(center, words)))
  place(top + left, dx: x, dy: y + (drop - height) * 1pt, image(file, height: height * 1pt))
}
#let fill-box(area, body) = place(top + left, dx: area.x * 1pt, dy: area.y * 1pt, body(width: area.width * 1pt, height: area.height * 1pt))
#for face in faces {
  page(width: face.width * 1pt, height: face.height * 1pt, margin: 0pt, fill: none, {
    if "backdrop" in face {
      let (file, area, window) = face.backdrop
      let picture = fill-box(area, image.with(file, fit: "stretch"))
      place(pdf.artifact(fill-box(window, block.with(clip: true, picture))))
    }
    if "art" in face { place(pdf.artifact(image(face.art, width: 100%, height: 100%))) }
    for (at, runs) in face.passages.enumerate() {
      place(figure(alt: str(at), block(width: 100%, height: 0pt, for run in runs { set-run(run) })))
    }
  })
}`;

function emphasisName(run: Run): keyof ReturnType<typeof familiesFor> {
  const { bold, italic } = emphasisOf(run);
  if (!italic) return bold ? 'bold' : 'plain';
  return bold ? 'both' : 'italic';
}

/**
 * A PDF with a page for each face, bleed included, but not its ground or its painting. Each passage
 * is tagged as a figure, whose `alt` is its number. Throws `ProblemsFound`.
 */
export function compileFaces(faces: Face[], { fonts }: Book, name: string): Uint8Array {
  // A picture that many faces show is one file, which Typst reads once.
  const names = new Map<string | LineArt, string>();
  const fileOf = (picture: string | LineArt): string => {
    const format = typeof picture === 'string' ? 'svg' : 'pdf';
    if (!names.has(picture)) names.set(picture, `${names.size}.${format}`);
    return names.get(picture) as string;
  };
  const pages = faces.map((face) => {
    const { width, height, backdrop, layers } = face;
    const box = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    const shapes = layers.map((layer) => layer.svg).join('');
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${box}>${shapes}</svg>`;
    const passages = passagesOf(face).map(({ runs }) =>
      runs.map(({ picture, ...run }) => ({
        ...run,
        tag: undefined,
        emphasis: emphasisName(run),
        picture: picture && { ...picture, svg: undefined, file: fileOf(picture.svg) },
      })),
    );
    return {
      ...{ width, height, passages },
      art: shapes ? fileOf(svg) : undefined,
      backdrop:
        backdrop?.picture.kind !== 'line-art'
          ? undefined
          : {
              file: fileOf(backdrop.picture),
              area: moved(backdrop.box, { x: -backdrop.window.x, y: -backdrop.window.y }),
              window: backdrop.window,
            },
    };
  });
  const roles = ['display', 'label', 'code'] as const;
  const families = Object.fromEntries(roles.map((role) => [role, familiesFor(role, fonts)]));
  const data = JSON.stringify({ fonts: families, faces: pages });
  const pictures = [...names].map(([it, file]) => [file, typeof it === 'string' ? it : it.bytes]);
  const files = { ...Object.fromEntries(pictures), 'main.typ': TEMPLATE, 'faces.json': data };
  return typeset({ name, fonts, files }).pdf('tagged');
}
