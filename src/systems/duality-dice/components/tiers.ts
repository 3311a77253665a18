import { signed } from '../../../kit/engine/words.ts';
import { keys } from '../../../kit/input/validate.ts';
import { tableOf, text } from '../../../kit/components/content.ts';
import { component } from '../../../kit/components/component.ts';
import { gameIn, holdNothing, words } from '../../../kit/components/props.ts';
import { say } from './words/index.ts';

export function span(first: number, last: number): string {
  return first === last ? `${first}` : `${first}–${last}`;
}

export const tiers = component({
  name: 'Tiers',
  stands: 'block',
  props: keys({ game: words.optional() }),
  resolve(props, children, context) {
    holdNothing('Tiers', children, context);
    const game = gameIn('duality-dice', props.game, context);
    const { most, experience, proficiency, unmark } = game.levels;
    const rows = game.tiers.map((first, at) => {
      const last = (game.tiers[at + 1] ?? most + 1) - 1;
      const gains = [
        at > 0 && say('experience', { bonus: signed(experience) }),
        at > 0 && say('proficiency', { gain: signed(proficiency) }),
        ...unmark
          .filter((level) => level >= first && level <= last)
          .map((level) => say('unmark', { level, first: level === first })),
      ].filter((gain) => gain !== false);
      return [`${at + 1}`, span(first, last), say('gains', { gains, count: gains.length })];
    });
    const table = [[say('tier'), say('levels'), say('brings')], ...rows];
    return [tableOf(table.map((row) => row.map((cell) => [text(cell)])))];
  },
});
