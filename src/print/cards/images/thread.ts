// Draws one job, on a thread of its own. It is compiled to lib/command/card-images.js.
import { parentPort, workerData } from 'node:worker_threads';
import { detached } from '../../../book/stored.ts';
import { drawImages, type ImageJob } from './draw.ts';

parentPort?.postMessage(detached(await drawImages(workerData as ImageJob)));
