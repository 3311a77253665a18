import { runJob, type Job } from './odds-jobs.ts';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(runJob(data)));
