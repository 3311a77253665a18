/** The engine never picks a seed itself, so every fresh shuffle starts here. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Int32Array(1))[0] ?? 0;
}
