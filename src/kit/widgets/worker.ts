/** The function that the bundler wraps each script in. */
declare const WHOLE_SCRIPT: () => void;

export const IN_WORKER = 'importScripts' in globalThis;

/**
 * Runs this same script again in a worker, so that a page loads its engine only once. It is made
 * from the script's text, since a page opened from a file may not load a worker's script.
 */
function copyInWorker(): Worker {
  const script = new Blob([`(${String(WHOLE_SCRIPT)})()`], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(script));
}

/**
 * Gives `run` as a function that works in a worker, so that slow work never stalls a tap. Call it
 * once in a script, as its module loads. Jobs and answers are plain data.
 */
export function apart<Job, Answer>(run: (job: Job) => Answer): (job: Job) => Promise<Answer> {
  if (IN_WORKER)
    addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(run(data)));

  /** The worker answers in the order that it was asked. */
  const waiting: { job: Job; answer(found: Answer): void }[] = [];
  /** Null where the page may not have one. */
  let worker: Worker | null | undefined;

  function runHere(): void {
    worker?.terminate();
    worker = null;
    for (const { job, answer } of waiting.splice(0)) answer(run(job));
  }

  function startWorker(): Worker | null {
    try {
      const started = copyInWorker();
      started.addEventListener('message', ({ data }) => waiting.shift()?.answer(data));
      started.addEventListener('error', runHere);
      return started;
    } catch {
      return null;
    }
  }

  return (job) =>
    new Promise((answer) => {
      waiting.push({ job, answer });
      if (worker === undefined) worker = startWorker();
      if (worker) worker.postMessage(job);
      else runHere();
    });
}
