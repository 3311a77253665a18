import { decodeText } from '../../kit/input/decode.ts';
import type { Problem } from '../../kit/input/problem.ts';
import { LIMITS } from '../limits.ts';
import { readBytes, tooLarge, type BookFile } from './folder.ts';

/** A page, a license or `book.yaml` as text. */
export function readText(file: BookFile, problems: Problem[]): string | undefined {
  if (file.size > LIMITS.pageBytes) {
    problems.push(tooLarge(file, LIMITS.pageBytes, 'Split it into smaller files.'));
    return undefined;
  }
  const bytes = readBytes(file, problems);
  const decoded = bytes && decodeText(bytes, { file: file.file });
  problems.push(...(decoded?.problems ?? []));
  return decoded?.text;
}
