import { readFileSync } from 'node:fs';
import type { Book } from '../../book/book.ts';
import type { BuiltFile, Download } from '../../book/outputs.ts';
import { IMAGES_FOLDER, TABLETOP_FOLDER } from '../cards/image-paths.ts';
import { imprintOf } from '../faces/imprint.ts';
import { copyText, section, type Copy } from './copy.tsx';
import { zip } from '../zip.ts';
import { say } from './words/index.ts';

const LICENSES_FOLDER = 'font-licenses';

function fontLicenses({ fonts }: Book): BuiltFile[] {
  const byName = new Map<string, string>();
  for (const { family, license } of fonts.faces) {
    if (license) byName.set(family.replace(/[^\p{L}\d]+/gu, '-').toLowerCase(), license);
  }
  return [...byName].map(([name, file]) => ({
    path: `${LICENSES_FOLDER}/${name}.txt`,
    bytes: readFileSync(file),
  }));
}

function guideOf(book: Book, downloads: Download[], folders: [string, string][]): Copy {
  const titles = [...new Set(downloads.map((it) => it.title))];
  const entries = titles.map((title) => {
    const files = downloads.filter((it) => it.title === title);
    const lines = [title, files[0]?.purpose, ...files.map((it) => it.path)];
    return { paragraph: lines.join('\n    ') };
  });
  const { notices } = book.settings;
  return [
    { paragraph: say('guideTitle', { name: imprintOf(book.settings) }) },
    { paragraph: say('guidePapers') },
    { heading: say('guidePdfs') },
    ...entries,
    ...section(
      say('guideFolders'),
      folders.map(([folder, purpose]) => `${folder}/  ${purpose}`),
    ),
    ...(notices.length > 0 ? [{ heading: say('notices') }] : []),
    ...notices.map((paragraph) => ({ paragraph })),
  ];
}

/** All that a buyer gets: the books and cards, the card images, a guide to them, and the fonts' licenses. */
export function downloadZip(book: Book, print: BuiltFile[], downloads: Download[]): Uint8Array {
  const inFolder = (folder: string): BuiltFile[] =>
    print.filter(({ path }) => path.startsWith(`${folder}/`));
  const images: [string, string][] = [[IMAGES_FOLDER, say('guideImages')]];
  if (book.settings.sharesTabletopSimulator) images.push([TABLETOP_FOLDER, say('guideTabletop')]);
  const folders = images.filter(([folder]) => inFolder(folder).length > 0);
  const licenses: [string, string] = [LICENSES_FOLDER, say('guideLicenses')];
  const guide = copyText(guideOf(book, downloads, [...folders, licenses]));
  return zip([
    { path: 'READ-ME.txt', bytes: Buffer.from(guide) },
    ...print.filter(({ path }) => downloads.some((it) => it.path === path)),
    ...folders.flatMap(([folder]) => inFolder(folder)),
    ...fontLicenses(book),
  ]);
}
