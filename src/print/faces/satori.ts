import { createRequire } from 'node:module';
import { isValidElement, toChildArray, type ComponentChildren, type VNode } from 'preact';
import { z } from 'zod';
import type { Palette } from '../../kit/art/palette.ts';
import type { Picture } from '../../kit/art/picture.ts';
import { hashOf, readCached, writeCached } from '../../book/cache.ts';
import type { Size } from '../papers.ts';
import type { SatoriFonts } from './satori-fonts.ts';

/** A picture, which is scaled to the height of its spot. It may draw itself to suit that `room`. */
export type Artwork = (palette: Palette, room?: Size) => Picture;

const OPTIONS = { embedFont: false, pointScaleFactor: 0 };
const { version } = createRequire(import.meta.url)('satori/package.json') as { version: string };

const spot = z.object({
  artwork: z.int(),
  left: z.number(),
  top: z.number(),
  width: z.number(),
  height: z.number(),
});
const drawn = z.object({ svg: z.string(), spots: z.array(spot) });

/** In pixels. A spot's `artwork` is an index. */
type Drawn = z.infer<typeof drawn>;

interface Props {
  style?: object;
  children?: ComponentChildren;
  'data-artwork'?: Artwork;
}

/** The tree as plain data: components are called, and artworks are set aside by number. */
function expanded(content: ComponentChildren, artworks: Artwork[]): unknown[] {
  return toChildArray(content).flatMap((node) => {
    if (!isValidElement(node)) return [String(node)];
    const { type, props } = node as VNode<Props>;
    if (typeof type !== 'string')
      return expanded((type as (props: Props) => VNode)(props), artworks);
    const artwork = props['data-artwork'] && artworks.push(props['data-artwork']) - 1;
    const children = expanded(props.children, artworks);
    return [
      {
        type,
        props: {
          style: props.style,
          artwork,
          children: children.length > 1 ? children : children[0],
        },
      },
    ];
  });
}

async function drawAfresh(tree: unknown, width: number, { fonts }: SatoriFonts): Promise<Drawn> {
  const { default: satori } = await import('satori');
  const spots: Drawn['spots'] = [];
  const svg = await satori(tree, {
    ...OPTIONS,
    width,
    fonts,
    onNodeDetected({ props, left, top, width, height }) {
      const artwork = props['artwork'] as number | undefined;
      if (artwork !== undefined) spots.push({ artwork, left, top, width, height });
    },
  });
  // satori gives every box a mask, though nothing here is clipped by one.
  return { svg: svg.replace(/<mask .*?<\/mask>/g, ''), spots };
}

function readDrawn(name: string): Drawn | undefined {
  try {
    return drawn.parse(JSON.parse(String(readCached(name))));
  } catch {
    return undefined;
  }
}

/** satori takes most of a second to load and wake, so it runs only for what it hasn't seen. */
export async function runSatori(
  content: VNode,
  width: number,
  fonts: SatoriFonts,
): Promise<Drawn & { artworks: Artwork[] }> {
  const artworks: Artwork[] = [];
  const [tree] = expanded(content, artworks);
  const name = `${hashOf(JSON.stringify([version, OPTIONS, fonts.hash, width, tree]))}.json`;
  let result = readDrawn(name);
  if (!result) {
    result = await drawAfresh(tree, width, fonts);
    writeCached(name, JSON.stringify(result));
  }
  return { ...result, artworks };
}
