import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkExamples } from '../../../../src/book/check-examples.ts';
import { writeExample } from '../../../../src/systems/daggerdeck/examples/write-example.ts';
import { evenings, playEvening } from '../engine/random-play.ts';

test('any stretch of play is written as an example that holds, and names all that it needs', () => {
  fc.assert(
    fc.property(evenings, fc.nat(30), (evening, from) => {
      const { rules, ruleSet, choice } = evening.house;
      const stretch = playEvening(evening).slice(from);
      const text = writeExample(
        rules,
        choice,
        stretch[0].before,
        stretch.map((it) => it.move),
      );
      const { played, problems } = checkExamples(text, 'table.yaml', ruleSet);
      expect(problems).toEqual([]);
      expect(played[0].steps).toHaveLength(stretch.length);
    }),
    { seed: 1, numRuns: 60 },
  );
});
