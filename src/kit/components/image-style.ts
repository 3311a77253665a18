import type { Image } from 'mdast';

/** A picture's width and place as CSS, for pages that flow. */
export function imageStyle({ data }: Image): string | undefined {
  const { width, place } = data ?? {};
  const floats = place === 'left' || place === 'right';
  const given = width && ('percent' in width ? `${width.percent}%` : `${width.pixels}px`);
  const rules = [
    given ? `width:${given}` : floats ? 'max-width:45%' : place && 'width:100%',
    floats &&
      `float:${place};margin:0.3em 0 0.5em;margin-${place === 'left' ? 'right' : 'left'}:1em`,
  ];
  return rules.filter(Boolean).join(';') || undefined;
}
