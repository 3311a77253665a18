import { say } from './words/index.ts';

export type Labels = Record<Parameters<typeof say>[0], string>;

/** Said as the site is built, with their blanks left in, since the formatter outweighs the script. */
export function labels(): Labels {
  const [dice, title] = ['{dice}', '{title}'];
  return {
    roll: say('roll', { dice }),
    rollOn: say('rollOn', { title }),
    rollDiceOn: say('rollDiceOn', { dice, title }),
    draw: say('draw'),
    drawOn: say('drawOn', { title }),
    eachColumn: say('eachColumn'),
    chances: say('chances'),
    modifier: say('modifier'),
    notLoaded: say('notLoaded'),
  };
}
