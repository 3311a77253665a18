import { apart } from '../../../kit/widgets/worker.ts';
import { runJob, type JobName, type JOBS } from './odds-jobs.ts';

const inWorker = apart(runJob);

/** Playing two Kings takes long enough to count that a phone would stall, so a worker counts. */
export function countApart<Name extends JobName>(
  name: Name,
  ...given: Parameters<(typeof JOBS)[Name]>
): Promise<ReturnType<(typeof JOBS)[Name]>> {
  return inWorker({ name, given }) as Promise<ReturnType<(typeof JOBS)[Name]>>;
}
