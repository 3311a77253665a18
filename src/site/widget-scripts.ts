import { existsSync } from 'node:fs';
import { visit } from 'unist-util-visit';
import type { Book } from '../book/book.ts';
import type { BuiltFile } from '../book/outputs.ts';
import { packagePath } from '../book/package-root.ts';
import { bundled } from './bundle.ts';
import { textFile } from './files.ts';
import { playBookOf } from '../systems/daggerdeck/play/play-book.ts';

const FOLDERS: Record<string, string> = {
  table: 'daggerdeck/play',
  'battle-map': 'momentum-deck/battle-map',
};

function scriptsOf(book: Book): string[] {
  const scripts = new Set<string>();
  for (const { tree } of book.pages.site) {
    visit(tree, (node) => {
      if ((node.type === 'widget' || node.type === 'example') && node.live) {
        scripts.add(node.live.script);
      }
    });
  }
  return [...scripts].sort();
}

/** What a script needs written into it, besides its name and the rules. */
async function ownConstants(name: string, book: Book): Promise<Record<string, unknown>> {
  if (name !== 'daggerdeck' && name !== 'table') return {};
  const ODDS_WORKER = await bundled('systems/daggerdeck/widgets/odds-worker.ts');
  return name === 'table' ? { ODDS_WORKER, PLAY_BOOK: playBookOf(book) } : { ODDS_WORKER };
}

async function bundleScript(name: string, book: Book): Promise<BuiltFile[]> {
  const folder = `systems/${FOLDERS[name] ?? `${name}/widgets`}`;
  const ownStyles = `${folder}/script.css`;
  const hasOwn = existsSync(packagePath('src', ownStyles));
  const constants = { SCRIPT: name, BOOK_RULES: book.rules, ...(await ownConstants(name, book)) };
  const [script, shared, own] = await Promise.all([
    bundled(`${folder}/script.tsx`, constants),
    bundled('kit/widgets/styles/parts.css'),
    hasOwn ? bundled(ownStyles) : '',
  ]);
  return [
    textFile(`assets/live-${name}.js`, script),
    textFile(`assets/live-${name}.css`, shared + own),
  ];
}

export async function bundleWidgets(book: Book): Promise<BuiltFile[]> {
  return (await Promise.all(scriptsOf(book).map((name) => bundleScript(name, book)))).flat();
}
