export const DUALITIES = ['critical', 'hope', 'fear'] as const;

/** What a roll is "with". */
export type Duality = (typeof DUALITIES)[number];

export interface Outcome {
  total: number;
  with: Duality;
  /** Unknown without a Difficulty, unless the roll is a critical. */
  success?: boolean;
}

/** The sides of the Hope die and of the Fear die. */
export const DUALITY_SIDES = 12;

export function readDice(hope: number, fear: number): Duality {
  if (hope === fear) return 'critical';
  return hope > fear ? 'hope' : 'fear';
}

export function succeeds(total: number, duality: Duality, difficulty: number): boolean {
  return duality === 'critical' || total >= difficulty;
}

export function judge(total: number, duality: Duality, difficulty?: number): Outcome {
  const known = difficulty !== undefined || duality === 'critical';
  return known
    ? { total, with: duality, success: succeeds(total, duality, difficulty ?? 0) }
    : { total, with: duality };
}
