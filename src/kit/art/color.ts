type Channels = [red: number, green: number, blue: number];

export function channelsOf(color: string): Channels {
  const at = (start: number): number => parseInt(color.slice(start, start + 2), 16);
  return [at(1), at(3), at(5)];
}

export function colorOf(channels: number[]): string {
  const pairs = channels.map((it) => Math.round(Math.min(255, Math.max(0, it))).toString(16));
  return `#${pairs.map((it) => it.padStart(2, '0')).join('')}`;
}

/** `share` is how much of `to` there is, from 0 to 1. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return colorOf(channelsOf(from).map((it, at) => it + ((target[at] ?? it) - it) * share));
}

/** Scales the light in a color. Unlike mixing in white, this keeps it vivid. */
export function brighten(color: string, factor: number): string {
  return colorOf(channelsOf(color).map((it) => it * factor));
}

/** Relative luminance, as WCAG 2 defines it. */
export function luminance(color: string): number {
  const linear = (it: number): number =>
    it <= 10 ? it / 255 / 12.92 : ((it / 255 + 0.055) / 1.055) ** 2.4;
  const [red, green, blue] = channelsOf(color);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

function ratioOf(one: number, other: number): number {
  return (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);
}

export function contrast(one: string, other: string): number {
  return ratioOf(luminance(one), luminance(other));
}

/** The nearest color on the way from `color` to `limit` that is `enough`. */
export function nudge(color: string, limit: string, enough: (color: string) => boolean): string {
  for (let step = 0; step < 100; step++) {
    const tried = mix(color, limit, step / 100);
    if (enough(tried)) return tried;
  }
  return limit;
}

/** Darkens or lightens a color only as far as it takes to reach `ratio` on every ground. */
export function legible(color: string, grounds: string[], ratio: number): string {
  const lights = grounds.map(luminance);
  const worst = (it: string): number => {
    const light = luminance(it);
    return Math.min(...lights.map((ground) => ratioOf(light, ground)));
  };
  const limit = worst('#000000') > worst('#ffffff') ? '#000000' : '#ffffff';
  return nudge(color, limit, (it) => worst(it) >= ratio);
}
