import { expect, test } from 'vitest';
import { checkExamples } from '../../../../src/book/check-examples.ts';
import { RULES } from '../../../built-in-rules.ts';

test('a Momentum example hands its widget the cards that it wants after a shuffle', () => {
  const text = `
- game: momentum-deck
  discard: rest
  steps:
    - { do: turn, by: Tamsin, shuffled: 7H, expect: { deck-size: 51 } }
`;
  const { played, problems } = checkExamples(text, 'a.yaml', RULES);
  expect(problems).toEqual([]);
  expect(played[0].live.props.table).toMatchObject({ deck: [], stacked: ['7H'] });
});
