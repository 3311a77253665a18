import type { Face, FontRole, Fonts } from '../../book/fonts.ts';

// Typst files "Archivo Black" and "Roboto Condensed" under "Archivo" and "Roboto".
const STYLE_WORDS =
  /(?:[ _-](?:(?:extra|semi|demi|ultra)[ _-]?)?(?:thin|hairline|light|regular|normal|medium|bold|black|heavy|narrow|condensed|compressed|expanded|italic|oblique))+$/i;

function asTypstKnows(families: string[]): string[] {
  return [...new Set(families.flatMap((family) => [family, family.replace(STYLE_WORDS, '')]))];
}

export interface Families {
  plain: string[];
  /** Typst fakes no bold or italic, so a family without them gives way to the next. */
  bold: string[];
  italic: string[];
  /** A weight that the first family has, so that no installed copy of it fits better. */
  weight: number;
}

export function familiesFor(role: FontRole, fonts: Fonts): Families {
  const stack = fonts.stacks[role];
  const thoseWith = (has: (face: Face) => boolean): string[] => {
    const able = stack.filter((it) => fonts.faces.some((face) => face.family === it && has(face)));
    return asTypstKnows([...able, ...stack]);
  };
  const wanted = role === 'display' ? 700 : 400;
  const [weight = wanted] = fonts.faces
    .filter((face) => face.family === stack[0])
    .map((face) => face.weight)
    .sort((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted));
  return {
    plain: asTypstKnows(stack),
    bold: thoseWith((face) => face.weight >= 600),
    italic: thoseWith((face) => face.italic),
    weight,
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
