// Draws one job, on a thread of its own. It is compiled to lib/command/card-images.js.
import { parentPort, workerData } from 'node:worker_threads';
import sharp from 'sharp';
import { detached } from '../../../book/stored.ts';
import { drawImages, type ImageJob } from './draw.ts';

// No step is done twice, so what sharp remembers of each would only take room.
sharp.cache(false);

parentPort?.postMessage(detached(await drawImages(workerData as ImageJob)));
