import { countRoll, type NamedRoll } from '../../src/exports/rolls.ts';

/* Counts one roll in a process that has counted nothing yet, and prints the seconds that took. */

const roll = JSON.parse(process.argv[2] ?? '') as NamedRoll;
const start = performance.now();
if (countRoll(roll).samples) throw new Error('This roll was only estimated.');
console.log((performance.now() - start) / 1000);
