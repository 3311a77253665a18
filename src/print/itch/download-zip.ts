import { readFileSync } from 'node:fs';
import type { Book } from '../../book/book.ts';
import type { BuiltFile, Download } from '../../book/outputs.ts';
import { IMAGES_FOLDER, TABLETOP_FOLDER } from '../cards/image-paths.ts';
import { imprintOf } from '../faces/imprint.ts';
import { copyText, section, type Copy } from './copy.tsx';
import { zip } from './zip.ts';

const LICENSES_FOLDER = 'font-licenses';

const IMAGE_FOLDERS = {
  [IMAGES_FOLDER]:
    'For a card printing service: each front and the back, at 300 dpi with 1/8 in of bleed.',
  [TABLETOP_FOLDER]:
    'For Tabletop Simulator: make a custom deck from each sheet and the back. A sheet’s name gives its width, its height and its number of cards.',
};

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
  const pdfs = titles.map((title) => {
    const files = downloads.filter((it) => it.title === title);
    const lines = [title, files[0]?.purpose, ...files.map((it) => it.path)];
    return { paragraph: lines.join('\n    ') };
  });
  const papers =
    'Files that end in "letter" are for US paper, and those in "a4" for most other countries.';
  const { notices } = book.settings;
  return [
    { paragraph: `${imprintOf(book.settings)}: a guide to these files` },
    { paragraph: `${papers} Print at actual size (100%), and not "fit to page".` },
    { heading: 'To read and print' },
    ...pdfs,
    ...section(
      'Other folders',
      folders.map(([folder, purpose]) => `${folder}/  ${purpose}`),
    ),
    ...(notices.length > 0 ? [{ heading: 'Notices' }] : []),
    ...notices.map((paragraph) => ({ paragraph })),
  ];
}

/** All that a buyer gets: the PDFs, the card images, a guide to them, and the fonts' licenses. */
export function downloadZip(book: Book, print: BuiltFile[], downloads: Download[]): Uint8Array {
  const inFolder = (folder: string): BuiltFile[] =>
    print.filter(({ path }) => path.startsWith(`${folder}/`));
  const folders = Object.entries(IMAGE_FOLDERS)
    .filter(([folder]) => folder !== TABLETOP_FOLDER || book.settings.sharesTabletopSimulator)
    .filter(([folder]) => inFolder(folder).length > 0);
  const licenses: [string, string] = [LICENSES_FOLDER, 'The terms of the fonts in the PDFs.'];
  const guide = copyText(guideOf(book, downloads, [...folders, licenses]));
  return zip([
    { path: 'READ-ME.txt', bytes: Buffer.from(guide) },
    ...print.filter(({ path }) => downloads.some((it) => it.path === path)),
    ...folders.flatMap(([folder]) => inFolder(folder)),
    ...fontLicenses(book),
  ]);
}
