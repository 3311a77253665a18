import { copyInWorker, IN_WORKER } from '../../../kit/widgets/worker.ts';
import { runJob, type Job, type JobName, type JOBS } from './odds-jobs.ts';

if (IN_WORKER) {
  addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(runJob(data)));
}

/** The worker answers in the order that it was asked. */
const waiting: { job: Job; answer(found: unknown): void }[] = [];

/** Null where the page may not have one. */
let worker: Worker | null | undefined;

function countHere(): void {
  worker?.terminate();
  worker = null;
  for (const { job, answer } of waiting.splice(0)) answer(runJob(job));
}

function startWorker(): Worker | null {
  try {
    const started = copyInWorker();
    started.addEventListener('message', ({ data }) => waiting.shift()?.answer(data));
    started.addEventListener('error', countHere);
    return started;
  } catch {
    return null;
  }
}

/** Playing two Kings takes long enough to count that a phone would stall, so a worker counts. */
export function countApart<Name extends JobName>(
  name: Name,
  ...given: Parameters<(typeof JOBS)[Name]>
): Promise<ReturnType<(typeof JOBS)[Name]>> {
  return new Promise((answer) => {
    const job = { name, given };
    waiting.push({ job, answer });
    if (worker === undefined) worker = startWorker();
    if (worker) worker.postMessage(job);
    else countHere();
  });
}
