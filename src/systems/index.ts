/* The only list of systems. */

export { daggerdeck } from './daggerdeck/system.ts';
export { dualityDice } from './duality-dice/system.ts';
export { handOfFour } from './hand-of-four/system.ts';
export { momentumDeck } from './momentum-deck/system.ts';
export { rolls } from './rolls/system.ts';
