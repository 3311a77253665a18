import type { Face } from '../faces/face.ts';
import { SMALLEST_TEXT } from '../faces/phrases.tsx';
import { COLUMNS } from './grid.ts';
import { POKER } from './poker.ts';

// As many characters as are sure to fit beside the longest advice.
const LONGEST_NAME = 64;

function captionFace(text: string): Face {
  const width = COLUMNS * POKER.width;
  const style = { role: 'label', size: SMALLEST_TEXT, weight: 400, italic: false } as const;
  const run = { ...style, text, x: 0, y: 6.5, width, color: '#000000' };
  return { width, height: 9, bleed: 0, layers: [{ svg: '', runs: [run] }] };
}

/** The lines at the feet of one file's sheets. Letter and A4 share them. */
export function captions(name: string, advice: string): (sheet: number, of: number) => Face {
  const letters = [...name];
  const short =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join('')}…` : name;
  const faces: Face[] = [];
  return (sheet, of) =>
    (faces[sheet] ??= captionFace(`${short}  ·  Sheet ${sheet} of ${of}  ·  ${advice}`));
}
