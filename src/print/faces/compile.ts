import type { Book } from '../../book/book.ts';
import { asTypstKnows } from '../own-family.ts';
import { typeset } from '../typst.ts';
import type { Face } from './face.ts';

// Text is placed by Typst itself. Inside an SVG it could fall back to a font of the system's.
const TEMPLATE = `
#let (stacks, faces) = json("faces.json")
#set document(date: none)
#set text(fallback: false, number-type: "lining", top-edge: "baseline", bottom-edge: "baseline")
#for face in faces {
  page(width: face.width * 1pt, height: face.height * 1pt, margin: 0pt, fill: none, {
    place(image(bytes(face.svg), format: "svg", width: 100%, height: 100%))
    for run in face.runs {
      place(dx: run.x * 1pt, dy: run.y * 1pt, box(width: 200%, text(
        font: stacks.at(run.role),
        size: run.size * 1pt,
        weight: run.weight,
        style: if run.italic { "italic" } else { "normal" },
        fill: rgb(run.color),
        run.text,
      )))
    }
  })
}`;

/** A PDF with a page for each face, bleed included. Throws `ProblemsFound`. */
export function compileFaces(faces: Face[], book: Book, name: string): Uint8Array {
  const pages = faces.map(({ width, height, layers }) => {
    const box = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    const shapes = layers.map((layer) => layer.svg).join('');
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${box}>${shapes}</svg>`;
    return { width, height, svg, runs: layers.flatMap((layer) => layer.runs) };
  });
  const stacks = Object.entries(book.fonts.stacks).map(([role, it]) => [role, asTypstKnows(it)]);
  const data = JSON.stringify({ stacks: Object.fromEntries(stacks), faces: pages });
  const files = { 'main.typ': TEMPLATE, 'faces.json': data };
  return typeset({ name, fonts: book.fonts, files }).pdf('untagged');
}
