/** Each has a color and an icon of its own. */
export const HUES = ['sun', 'moon', 'critical', 'good', 'bad', 'plain'] as const;
export type Hue = (typeof HUES)[number];

/** The released names of two hues, which books' settings and programs' tellings still use. */
const OTHER_NAMES = { hope: 'sun', fear: 'moon' } as const;

export type Tone = Hue | keyof typeof OTHER_NAMES;
export const TONES = [...HUES, ...Object.keys(OTHER_NAMES)] as Tone[];

export function hueOf(tone: Tone): Hue {
  return OTHER_NAMES[tone as keyof typeof OTHER_NAMES] ?? tone;
}
