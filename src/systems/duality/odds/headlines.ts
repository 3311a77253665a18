import { headline, type Headline } from '../../../kit/odds/headline.ts';
import type { Circumstances } from '../engine/circumstances.ts';
import { chanceOfSuccess, chancesOf, type Odds } from './odds.ts';

const DIFFICULTY = 15;

export function rollHeadlines(
  { id, title }: { id: string; title: string },
  oddsOf: (roll: Circumstances) => Odds | undefined,
): Headline[] {
  const [plain, helped] = [oddsOf({}), oddsOf({ advantage: 1 })];
  const chances = plain && chancesOf(plain, DIFFICULTY);
  const success = `${title}, success at Difficulty ${DIFFICULTY}`;
  return [
    ...headline(`${id}/success`, success, chances?.success),
    ...headline(
      `${id}/advantage`,
      `${success} with advantage`,
      helped && chanceOfSuccess(helped, DIFFICULTY),
    ),
    ...headline(`${id}/hope`, `${title}, a roll with Hope`, chances?.hope),
    ...headline(`${id}/critical`, `${title}, a critical`, chances?.critical),
  ];
}
