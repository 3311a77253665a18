import { EventEmitter } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { houseRules } from '../../engine/house-rules.ts';
import type { RuleSet } from '../../../../kit/engine/rule-set.ts';
import type { Refusal } from '../../../../kit/engine/verdict.ts';
import { RATES, simulate, type LongRun, type Trial } from '../../odds/long-run.ts';
import { hashOf, readCached, writeCached } from '../../../../book/cache.ts';
import { packagePath } from '../../../../book/package-root.ts';

const keptRates = z.record(z.enum(RATES), z.object({ share: z.number(), margin: z.number() }));

/** A simulation is slow enough that a command should say why it has gone quiet. */
export const simulations = new EventEmitter<{ start: [] }>();

let engineHash: string | undefined;

/** A mended engine must not be answered from the old one's results. */
function hashEngine(): string {
  const files = [
    'kit/engine',
    'systems/duality/engine',
    'systems/daggerdeck/engine',
    'systems/daggerdeck/odds',
  ].flatMap((folder) =>
    readdirSync(packagePath('src', folder))
      .filter((name) => name.endsWith('.ts'))
      .sort()
      .map((name) => readFileSync(packagePath('src', folder, name))),
  );
  return hashOf(...files);
}

function cacheName(ruleSet: RuleSet, trial: Trial): string {
  const { difficulty, policy, seed, rolls } = trial;
  const inputs = JSON.stringify([houseRules(ruleSet, trial), difficulty, policy, seed, rolls]);
  return `${hashOf((engineHash ??= hashEngine()), inputs)}.json`;
}

/** The result of this simulation, if some build has already run it. */
export function keptLongRun(ruleSet: RuleSet, trial: Trial): LongRun | undefined {
  try {
    return keptRates.parse(JSON.parse(String(readCached(cacheName(ruleSet, trial)))));
  } catch {
    return undefined;
  }
}

/** A simulation, which is run again only when its rules, its seed or the engine change. */
export function longRun(ruleSet: RuleSet, trial: Trial): { ok: true; rates: LongRun } | Refusal {
  const rates = keptLongRun(ruleSet, trial);
  if (rates) return { ok: true, rates };
  simulations.emit('start');
  const run = simulate(ruleSet, trial);
  if (run.ok) writeCached(cacheName(ruleSet, trial), JSON.stringify(run.rates));
  return run;
}
