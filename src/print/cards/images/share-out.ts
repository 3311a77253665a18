import { once as emitted } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { BuiltFile } from '../../../book/outputs.ts';
import { packagePath } from '../../../book/package-root.ts';
import { attached } from '../../../book/stored.ts';
import { drawImages, type ImageJob } from './draw.ts';

/** For fewer faces, a thread takes longer to start than it saves. */
const LEAST_TO_A_THREAD = 60;

/** Each takes about 150 MB. */
const MOST_THREADS = 2;

/** Whole sheets, with the files and the pictures of the faces on them. A face's file is made once. */
function sharesOf(job: ImageJob, count: number): ImageJob[] {
  const left = new Map(job.paths);
  const each = Math.ceil(job.sheets.length / count);
  return Array.from({ length: Math.ceil(job.sheets.length / each) }, (_, at) => {
    const sheets = job.sheets.slice(at * each, (at + 1) * each);
    const faces = new Set([job.back.face, ...sheets.flatMap((it) => it.cards)]);
    const paintings = new Set([...faces].map((it) => it.backdrop?.picture));
    const paths = new Map([...left].filter(([face]) => faces.has(face)));
    for (const face of faces) left.delete(face);
    const originals = job.originals.filter((it) => paintings.has(it.color));
    const share = { ...job, sheets, paths, originals };
    const back = { ...job.back, path: undefined };
    return at === 0 ? share : { ...share, name: `${job.name} ${at}`, back };
  });
}

async function drawApart(workerData: ImageJob): ReturnType<typeof drawImages> {
  const thread = new Worker(packagePath('lib', 'command', 'card-images.js'), { workerData });
  const [images] = await emitted(thread, 'message');
  return attached(images as { files: BuiltFile[] });
}

function threadsFor({ paths }: ImageJob): number {
  return Math.min(MOST_THREADS, availableParallelism(), Math.floor(paths.size / LEAST_TO_A_THREAD));
}

/** Makes a job's files, on other threads if it is large. They come in no set order. */
export async function shareOut(job: ImageJob): Promise<BuiltFile[]> {
  const threads = threadsFor(job);
  const made = threads > 0 ? sharesOf(job, threads).map(drawApart) : [drawImages(job)];
  return (await Promise.all(made)).flatMap((it) => it.files);
}
