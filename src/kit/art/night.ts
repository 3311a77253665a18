import { brighten, legible, luminance, mix, nudge } from './color.ts';
import { paletteOf, type CardColors } from './palette.ts';
import type { Colors, Scheme } from './theme.ts';

/** The paints of the cover's night scene. It is night in the light theme and in the dark. */
export interface Night {
  /** Line art: every fill is white, and every shape is outlined. */
  lineArt: boolean;
  sky: string;
  /** The sky at its lightest, around the emblem. */
  glow: string;
  ground: string;
  /** Text on the sky or the ground. */
  ink: string;
  /** Gold as a line or as text. */
  gilt: string;
  /** The outline of anything that stands against the sky. */
  edge: string;
  gold: string;
  bronze: string;
  moon: string;
  steel: string;
  card: CardColors;
}

export function nightOf(colors: Colors, scheme: Scheme): Night {
  const { paper, ink, card } = paletteOf(colors, scheme === 'dark' ? 'light' : scheme);
  if (scheme === 'ink-saving') {
    const fills = { sky: paper, glow: paper, ground: paper, gold: paper, bronze: paper };
    return { lineArt: true, ...fills, moon: paper, steel: paper, ink, gilt: ink, edge: ink, card };
  }
  const darkest = (most: number): string =>
    nudge(colors.accent, '#07060c', (it) => luminance(it) <= most);
  const [sky, glow, ground] = [darkest(0.014), darkest(0.06), darkest(0.005)];
  const gold = legible(mix(brighten(colors.sun, 1.1), card.face, 0.2), [sky, glow], 4.6);
  const moon = legible(mix(brighten(colors.moon, 1.8), card.face, 0.15), [glow], 3.6);
  return {
    lineArt: false,
    sky,
    glow,
    ground,
    ink: mix(card.face, gold, 0.1),
    gilt: gold,
    edge: ground,
    gold,
    bronze: mix(brighten(colors.sun, 0.86), sky, 0.12),
    moon,
    steel: mix(moon, '#c8ccd4', 0.65),
    card: { ...card, edge: ground },
  };
}
