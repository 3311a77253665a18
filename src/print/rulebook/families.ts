import type { Face, FontRole, Fonts } from '../../book/fonts.ts';
import { asTypstKnows } from '../own-family.ts';

export interface Families {
  plain: string[];
  /** Typst fakes no bold or italic, so a family without them gives way to the next. */
  bold: string[];
  italic: string[];
}

function ableFirst(
  role: FontRole,
  { stacks, faces }: Fonts,
  has: (face: Face) => boolean,
): string[] {
  const able = stacks[role].filter((it) => faces.some((face) => face.family === it && has(face)));
  return [...new Set([...able, ...stacks[role]])];
}

export function boldStack(role: FontRole, fonts: Fonts): string[] {
  return ableFirst(role, fonts, (face) => face.weight >= 600);
}

export function familiesFor(role: FontRole, fonts: Fonts): Families {
  return {
    plain: asTypstKnows(fonts.stacks[role]),
    bold: asTypstKnows(boldStack(role, fonts)),
    italic: asTypstKnows(ableFirst(role, fonts, (face) => face.italic)),
  };
}

function roleFor(asked: string): FontRole {
  if (/mono|courier|consol/i.test(asked)) return 'code';
  return /(?<!sans-)serif|times|georgia/i.test(asked) ? 'text' : 'label';
}

/** An author's SVG would otherwise be set in whatever fonts the machine has installed. */
export function inOwnFonts(svg: string, fonts: Fonts): string {
  const list = (asked: string, quote: string): string => {
    const named = fonts.faces.map((face) => face.family).filter((it) => asked.includes(it));
    const families = asTypstKnows([...named, ...fonts.stacks[roleFor(asked)]]);
    return families.map((it) => quote + it.replace(/[&<>"']/g, '') + quote).join(',');
  };
  // A name may be quoted with entities, whose semicolons don't end the declaration.
  const names = String.raw`(?:&\w+;|"[\w -]+"|'[\w -]+'|[^;"'}<&])+`;
  const declared = new RegExp(
    String.raw`(font-family\s*:|font\s*:[^;"'}<]*?\d(?:p[xt]|em)\S*\s)(${names})`,
    'g',
  );
  return svg
    .replace(
      /font-family\s*=\s*("[^"]*"|'[^']*')/g,
      (_, asked) => `font-family="${list(asked, "'")}"`,
    )
    .replace(declared, (_, property: string, asked: string) => property + list(asked, '&apos;'));
}
