import { Impossible } from '../../../kit/examples/player.ts';
import type { Shape } from '../engine/pool.ts';
import type { Thrower } from '../engine/roll-dice.ts';

const ORDER = 'Finish each die, with its rerolls and explosions, before the next.';
const FATE_FACES = new Map([
  ['+', 1],
  ['-', -1],
]);

/** Fate faces may run together, as in `++0-`. */
function wordsOf(written: string): string[] {
  const words = written.replace(/[‐-―−]/g, '-').split(/[\s,;]+/);
  return words.flatMap((word) => (/^(?=.*[+-])[+0-]+$/.test(word) ? [...word] : word || []));
}

function dieNamed({ kind, faces }: Shape): string {
  if (kind === 'fate') return 'a Fate die';
  return kind === 'own' ? `a d[${faces.slice(0, 20)}]` : `a d${faces.at(-1)}`;
}

function facesNamed({ kind, faces }: Shape): string {
  if (kind === 'fate') return '+, - or 0';
  if (kind === 'own') return `one of ${[...new Set(faces)].slice(0, 20).join(', ')}`;
  return `${faces[0]} to ${faces.at(-1)}${kind === 'digits' ? ', with digits from 1 to 6' : ''}`;
}

function faceOf(word: string, { kind, faces }: Shape): number | undefined {
  if (kind === 'fate' && FATE_FACES.has(word)) return FATE_FACES.get(word);
  if (kind === 'numbered' && faces.length === 100 && word === '00') return 100;
  return /^[+-]?\d+$/.test(word) ? faces.find((it) => it === Number(word)) : undefined;
}

/** Throws the faces that an example lists. `finish` gives them, once sure that none is left. */
export function asListed(written: string): { thrower: Thrower; finish(): number[] } {
  const words = wordsOf(written);
  const listed = words.length;
  const thrown: number[] = [];
  const thrower: Thrower = (shape) => {
    if (words.length === 0) {
      const message = `Too few faces: "dice" lists ${listed || 'none'}, and ${dieNamed(shape)} is still to be thrown.`;
      throw new Impossible(
        ['dice'],
        message,
        `List a face for every throw, like dice: 4 5. ${ORDER}`,
      );
    }
    // The digits of a d66 may stand apart.
    const parts =
      shape.kind === 'digits' && words[0]?.length === 1 ? String(shape.faces[0]).length : 1;
    const word = words.splice(0, parts).join('');
    const face = faceOf(word, shape);
    if (face === undefined) {
      const message = `Throw ${thrown.length + 1} is ${dieNamed(shape)}, which can't show "${word.slice(0, 20)}".`;
      throw new Impossible(['dice'], message, `Write ${facesNamed(shape)}. ${ORDER}`);
    }
    thrown.push(face);
    return face;
  };
  const finish = (): number[] => {
    if (words.length === 0) return thrown;
    const message = `Too many faces: "dice" lists ${listed}, and this roll takes ${listed - words.length || 'none'}.`;
    throw new Impossible(
      ['dice'],
      message,
      `Remove the last ${words.length === 1 ? 'one' : words.length}, or check the roll's inputs.`,
    );
  };
  return { thrower, finish };
}
