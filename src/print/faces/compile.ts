import type { Book } from '../../book/book.ts';
import { familiesFor } from '../own-family.ts';
import { typeset } from '../typst.ts';
import { passagesOf, type Face } from './face.ts';
import type { Run } from './reading-order.ts';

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
  let (svg, width, height, drop) = run.picture
  place(top + left, dx: x, dy: y, box(width: width * 1pt, align(center, words)))
  place(top + left, dx: x, dy: y + (drop - height) * 1pt, image(bytes(svg), format: "svg", height: height * 1pt))
}
#for face in faces {
  page(width: face.width * 1pt, height: face.height * 1pt, margin: 0pt, fill: none, {
    place(pdf.artifact(image(bytes(face.svg), format: "svg", width: 100%, height: 100%)))
    for (at, runs) in face.passages.enumerate() {
      place(figure(alt: str(at), block(width: 100%, height: 0pt, for run in runs { set-run(run) })))
    }
  })
}`;

function emphasisOf(run: Run): keyof ReturnType<typeof familiesFor> {
  const { role, weight, italic } = run;
  if (run.borrowsNoFace) return 'plain';
  // A display font is used whatever its weight, and code is never slanted.
  const bold = weight > 400 && role !== 'display';
  if (!italic || role === 'code') return bold ? 'bold' : 'plain';
  return bold ? 'both' : 'italic';
}

/**
 * A PDF with a page for each face, bleed included. Each passage is tagged as a figure, whose `alt`
 * is its number. Throws `ProblemsFound`.
 */
export function compileFaces(faces: Face[], { fonts }: Book, name: string): Uint8Array {
  const pages = faces.map((face) => {
    const { width, height, layers } = face;
    const box = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    const shapes = layers.map((layer) => layer.svg).join('');
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${box}>${shapes}</svg>`;
    const passages = passagesOf(face).map(({ runs }) =>
      runs.map((run) => ({ ...run, tag: undefined, emphasis: emphasisOf(run) })),
    );
    return { width, height, svg, passages };
  });
  const roles = ['display', 'label', 'code'] as const;
  const families = Object.fromEntries(roles.map((role) => [role, familiesFor(role, fonts)]));
  const data = JSON.stringify({ fonts: families, faces: pages });
  return typeset({ name, fonts, files: { 'main.typ': TEMPLATE, 'faces.json': data } }).pdf(
    'tagged',
  );
}
