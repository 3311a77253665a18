/* The public names of `daggerdeck/examples`. Later releases keep every one of them. */

export type { Problem } from '../kit/input/problem.ts';
export { checkExamples, type CheckedExamples } from '../book/check-examples.ts';
export { writeExample } from '../systems/daggerdeck/examples/write-example.ts';
export type { PlayedExample } from '../kit/examples/play-example.ts';
