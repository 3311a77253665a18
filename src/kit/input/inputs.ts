/** The numbers that a reader has set, by name. */
export type Inputs = Record<string, number>;

/** Reads `stat=2, edge=-1`. Undefined if it is anything else. */
export function parseInputs(text: string): Inputs | undefined {
  const pair = /([^\s,;=:]+)\s*[=:]\s*([+−-]?\d{1,9})(?![^\s,;])/g;
  if (!/^[\s,;]*$/.test(text.replace(pair, ''))) return undefined;
  const pairs = [...text.matchAll(pair)];
  return Object.fromEntries(
    pairs.map(([, name, value = '']) => [name, Number(value.replace('−', '-'))]),
  );
}
