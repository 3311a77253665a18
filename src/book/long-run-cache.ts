import { readdirSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { houseRules } from '../engine/daggerdeck/house-rules.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import type { Refusal } from '../engine/verdict.ts';
import { RATES, simulate, type LongRun, type Trial } from '../odds/daggerdeck/long-run.ts';
import { hashOf, readCached, writeCached } from './cache.ts';
import { packagePath } from './package-root.ts';

const keptRates = z.record(z.enum(RATES), z.object({ share: z.number(), margin: z.number() }));

let engineHash: string | undefined;

/** A mended engine must not be answered from the old one's results. */
function hashEngine(): string {
  const files = ['engine', 'engine/duality', 'engine/daggerdeck', 'odds/daggerdeck'].flatMap(
    (folder) =>
      readdirSync(packagePath('src', folder))
        .filter((name) => name.endsWith('.ts'))
        .sort()
        .map((name) => readFileSync(packagePath('src', folder, name))),
  );
  return hashOf(...files);
}

function readRates(name: string): LongRun | undefined {
  try {
    return keptRates.parse(JSON.parse(String(readCached(name))));
  } catch {
    return undefined;
  }
}

/** A simulation, which is run again only when its rules, its seed or the engine change. */
export function longRun(ruleSet: RuleSet, trial: Trial): { ok: true; rates: LongRun } | Refusal {
  const chosen = houseRules(ruleSet, trial);
  if (!chosen.ok) return chosen;
  const { difficulty, policy, seed, rolls } = trial;
  const inputs = JSON.stringify([chosen.rules, difficulty, policy, seed, rolls]);
  const name = `${hashOf((engineHash ??= hashEngine()), inputs)}.json`;
  const rates = readRates(name);
  if (rates) return { ok: true, rates };
  const run = simulate(ruleSet, trial);
  if (run.ok) writeCached(name, JSON.stringify(run.rates));
  return run;
}
