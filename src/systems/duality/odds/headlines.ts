import { headline, type Headline } from '../../../kit/odds/headline.ts';
import type { Circumstances } from '../engine/circumstances.ts';
import { chanceOfSuccess, chancesOf, type Odds } from './odds.ts';
import { say } from './words/index.ts';

const DIFFICULTY = 15;

export function rollHeadlines(
  { id, title }: { id: string; title: string },
  oddsOf: (roll: Circumstances) => Odds | undefined,
): Headline[] {
  const [plain, helped] = [oddsOf({}), oddsOf({ advantage: 1 })];
  const chances = plain && chancesOf(plain, DIFFICULTY);
  const values = { game: title, difficulty: DIFFICULTY };
  return [
    ...headline(`${id}/success`, say('success', values), chances?.success),
    ...headline(
      `${id}/advantage`,
      say('advantage', values),
      helped && chanceOfSuccess(helped, DIFFICULTY),
    ),
    ...headline(`${id}/hope`, say('hope', values), chances?.hope),
    ...headline(`${id}/critical`, say('critical', values), chances?.critical),
  ];
}
