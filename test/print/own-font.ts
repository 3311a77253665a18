import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { renamed } from '../../src/print/own-family.ts';

/** Files of these cuts of a family, under a name that no bundled font has and so none fills in. */
export function ownFont(cuts: string[], family = 'SourceCodePro') {
  const folder = family.replace(/\B[A-Z\d]/g, '-$&').toLowerCase();
  const files = cuts.map((cut) => {
    const path = `@expo-google-fonts/${folder}/${cut}/${family}_${cut}.ttf`;
    const font = readFileSync(createRequire(import.meta.url).resolve(path));
    return [`${cut}.ttf`, renamed(font, 'Harbor Hand')];
  });
  return Object.fromEntries(files);
}
