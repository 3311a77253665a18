import { cpSync, readdirSync, statSync } from 'node:fs';
import { packagePath } from '../../src/book/package-root.ts';
import { EXIT, WrongUsage, type ExitCode } from '../usage.ts';

const SOURCES = { starter: 'starter', zine: 'starter-zine', daggerdeck: 'content' } as const;

/** What an operating system or git leaves in a folder that its owner thinks of as empty. */
const CLUTTER = /^(\..*|desktop\.ini|thumbs\.db)$/i;

export function startBook(folder: string, from: keyof typeof SOURCES): ExitCode {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && (!found.isDirectory() || readdirSync(folder).some((name) => !CLUTTER.test(name)))) {
    throw new WrongUsage(
      `"${folder}" already exists, and nothing in it was changed. Name a new or empty folder.`,
    );
  }
  cpSync(packagePath(SOURCES[from]), folder, { recursive: true, force: false, errorOnExist: true });
  console.log(`Your book is in ${folder}. Its title is in book.yaml, and each .md or .mdx file is a page.

  cd ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}
  daggerdeck dev      see it in your browser as you write
  daggerdeck build    make the site, the PDFs and the cards`);
  return EXIT.success;
}
