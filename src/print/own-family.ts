import { stackFor, type Emphasis, type FontRole, type Fonts } from '../book/fonts.ts';

/*
 * Typst always sees the machine's fonts. An author's font is usually installed there too, with
 * more weights than the book has, and Typst would pick those. So each of the book's fonts is also
 * given to it under a name that no installed font shares.
 */

export function ownFamily(family: string): string {
  return `${family} Own`;
}

/** Typst knows a few fonts by heart, and files those under their usual names regardless. */
export function asTypstKnows(families: string[]): string[] {
  return [...new Set(families.flatMap((family) => [ownFamily(family), family]))];
}

/** What a template gives as its `font`, for each emphasis. */
export function familiesFor(
  role: FontRole,
  fonts: Fonts,
): Record<'plain' | 'bold' | 'italic' | 'both', string[]> {
  const families = (emphasis: Emphasis): string[] => asTypstKnows(stackFor(role, emphasis, fonts));
  return {
    plain: families({}),
    bold: families({ bold: true }),
    italic: families({ italic: true }),
    both: families({ bold: true, italic: true }),
  };
}

const FAMILY_NAME_IDS = [1, 16];
const WINDOWS_UNICODE_ENGLISH = [3, 1, 0x409];

/** A TTF or OTF file, with a new table of names at its end that calls it `family`. */
export function renamed(font: Buffer, family: string): Buffer {
  const entries = Array.from({ length: font.readUInt16BE(4) }, (_, at) => 12 + 16 * at);
  const entry = entries.find((at) => font.toString('latin1', at, at + 4) === 'name');
  if (entry === undefined) return font;
  const [start, length] = [font.readUInt32BE(entry + 8), font.readUInt32BE(entry + 12)];
  const name = Buffer.from(family, 'utf16le').swap16();
  const table = Buffer.concat([font.subarray(start, start + length), name]);
  const nameOffset = length - table.readUInt16BE(4);
  if (nameOffset > 0xffff) return font;

  for (let record = 6; record < 6 + 12 * table.readUInt16BE(2); record += 12) {
    const id = table.readUInt16BE(record + 6);
    if (!FAMILY_NAME_IDS.includes(id)) continue;
    for (const [at, field] of [...WINDOWS_UNICODE_ENGLISH, id, name.length, nameOffset].entries()) {
      table.writeUInt16BE(field, record + 2 * at);
    }
  }
  const copy = Buffer.concat([font, table]);
  copy.writeUInt32BE(font.length, entry + 8);
  copy.writeUInt32BE(table.length, entry + 12);
  return copy;
}
