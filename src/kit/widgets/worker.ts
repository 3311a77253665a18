/** The function that the bundler wraps each script in. */
declare const WHOLE_SCRIPT: () => void;

export const IN_WORKER = 'importScripts' in globalThis;

/**
 * Runs this same script again in a worker, so that a page loads its engine only once. It is made
 * from the script's text, since a page opened from a file may not load a worker's script.
 */
export function copyInWorker(): Worker {
  const script = new Blob([`(${String(WHOLE_SCRIPT)})()`], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(script));
}
