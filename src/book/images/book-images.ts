import { posix } from 'node:path';
import { error, type Problem } from '../../kit/input/problem.ts';
import type { Book } from '../book.ts';
import type { BookYaml } from '../files/book-yaml.ts';
import { missingImageFix } from '../resolve/image.ts';
import type { Shared } from '../resolve/scope.ts';
import { readImage, type Picture } from './read-image.ts';

function pictureNamed(key: 'cover' | 'logo', yaml: BookYaml, book: Shared): Picture | undefined {
  const path = yaml[key];
  if (path === undefined) return undefined;
  const place = yaml.located.placeOf([key]);
  const from = book.folder.find(path);
  if (typeof from === 'object') return { from, name: posix.basename(from.path), place };
  const problem: Problem = from
    ? error(
        place,
        'outside-folder',
        `The ${key} "${path}" is outside the book's folder.`,
        'Copy it into the folder.',
      )
    : error(
        place,
        'missing-image',
        `The ${key} "${path}" is missing.`,
        missingImageFix(path, '.', book.folder),
      );
  book.problems.push(problem);
  return undefined;
}

/** Reads each picture once, and gives its key to the nodes and settings that use it. */
export async function readImages(book: Shared, yaml: BookYaml): Promise<Book['images']> {
  const images: Book['images'] = {};
  const keys = new Map<unknown, string | undefined>();
  const keyOf = async (picture: Picture): Promise<string | undefined> => {
    const identity = 'real' in picture.from ? picture.from.real : picture.from;
    if (!keys.has(identity)) {
      const read = await readImage(picture, book.fonts, book.problems);
      keys.set(identity, read?.key);
      if (read) images[read.key] = read.image;
    }
    return keys.get(identity);
  };
  for (const key of ['cover', 'logo'] as const) {
    const picture = pictureNamed(key, yaml, book);
    if (picture) book.settings[key] = await keyOf(picture);
  }
  for (const use of book.images) use.node.url = (await keyOf(use)) ?? '';
  return images;
}
