import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { error, type Place, type Problem } from '../../kit/input/problem.ts';

/** UTF-16 has a BOM, or the zero bytes of its ASCII letters. The library works out its order. */
const UTF_16 = /^\xFF\xFE|^\xFE\xFF|\0[^\0]\0/;

export function encodingOf(bytes: Buffer): 'utf-16' | 'utf-8' | 'windows-1252' {
  if (UTF_16.test(bytes.toString('latin1', 0, 2000))) return 'utf-16';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Line by line, because a line pasted from an old editor shouldn't garble the rest of a file. */
function piecesOf(bytes: Buffer): Buffer[] {
  if (encodingOf(bytes) !== 'windows-1252') return [bytes];
  const lines = bytes.toString('latin1').split(/(?<=\n)/);
  return lines.map((line) => Buffer.from(line, 'latin1'));
}

function decoded(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  const text = iconv.decode(bytes, encoding);
  // Five bytes mean nothing in Windows-1252, and no font has the sign that stands in for them.
  return encoding === 'windows-1252' ? text.replaceAll('\uFFFD', '') : text;
}

/** A file's text, however it was saved: with `\n` line ends, no BOM and composed accents. */
export function decodeText(
  bytes: Uint8Array,
  place: Place,
): { text?: string; problems: Problem[] } {
  const text = piecesOf(Buffer.from(bytes)).map(decoded).join('');
  // TextEdit and WordPad save rich text unless they are told otherwise.
  if (text.includes('\0') || text.startsWith('{\\rtf')) {
    const fix = 'Save it as plain text (UTF-8), or move it out of the folder.';
    return { problems: [error(place, 'not-text', 'This is not a plain text file.', fix)] };
  }
  return {
    text: text
      .replaceAll('\uFEFF', '')
      .replace(/\r\r?\n|\r/g, '\n')
      .normalize(),
    problems: [],
  };
}
