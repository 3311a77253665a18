import { error, type Place, type Problem } from './problem.ts';

/** Bytes 0x80 to 0x9F. Some versions of Node decode these as Latin-1's control codes. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

/** Without a BOM, UTF-16 shows as the zero bytes of its ASCII characters, all on one side. */
export function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 2000);
  const zeros = (side: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) * 20 <= sample.length) return undefined;
  if (odd > even * 10) return 'utf-16le';
  return even > odd * 10 ? 'utf-16be' : undefined;
}

function fromWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\x80-\x9F]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));
}

function fromUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Line by line, because a line pasted from an old editor shouldn't garble the rest of a file. */
function fromMixed(bytes: Uint8Array): string {
  const lines: string[] = [];
  for (let start = 0; start <= bytes.length;) {
    const found = bytes.indexOf(0x0a, start);
    const end = found < 0 ? bytes.length : found;
    const line = bytes.subarray(start, end);
    lines.push(fromUtf8(line) ?? fromWindows1252(line));
    start = end + 1;
  }
  return lines.join('\n');
}

/** A file's text, however it was saved: with `\n` line ends, no BOM and composed accents. */
export function decodeText(
  bytes: Uint8Array,
  place: Place,
): { text?: string; problems: Problem[] } {
  const order = utf16Order(bytes);
  const text = order ? new TextDecoder(order).decode(bytes) : (fromUtf8(bytes) ?? fromMixed(bytes));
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
