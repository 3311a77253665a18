import type { FontRole, Fonts } from '../../book/fonts.ts';
import { asTypstKnows } from '../own-family.ts';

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
