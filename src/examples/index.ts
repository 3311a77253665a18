/* The public names of `daggerdeck/examples`. Later releases keep every one of them. */

export type { Problem } from '../input/problem.ts';
export { checkExamples, type CheckedExamples } from './check-examples.ts';
export { writeExample } from './daggerdeck/write-example.ts';
export type { PlayedExample } from './play-example.ts';
