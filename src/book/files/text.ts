import { decodeText } from './decode.ts';
import type { Problem } from '../../kit/input/problem.ts';
import { LIMITS } from '../limits.ts';
import { liftPictures, type Lifted } from './embedded.ts';
import { readBytes, tooLarge, type BookFile } from './folder.ts';

const SPLIT_IT = 'Split it into smaller files.';

export function readText(
  file: BookFile,
  problems: Problem[],
  most = LIMITS.pageBytes,
): string | undefined {
  if (file.size > most) {
    problems.push(tooLarge(file, most, SPLIT_IT));
    return undefined;
  }
  const bytes = readBytes(file, problems);
  const decoded = bytes && decodeText(bytes, { file: file.file });
  problems.push(...(decoded?.problems ?? []));
  return decoded?.text;
}

/** `size` is in bytes, without the pictures that the page has embedded. */
export function readPage(
  file: BookFile,
  problems: Problem[],
): (Lifted & { size: number }) | undefined {
  const typed = readText(file, problems, LIMITS.pageWithPicturesBytes);
  if (typed === undefined) return undefined;
  const { text, pictures } = liftPictures(typed);
  const size = pictures.size > 0 ? Math.min(file.size, Buffer.byteLength(text)) : file.size;
  if (size <= LIMITS.pageBytes) return { text, pictures, size };
  problems.push(tooLarge({ ...file, size }, LIMITS.pageBytes, SPLIT_IT));
  return undefined;
}
