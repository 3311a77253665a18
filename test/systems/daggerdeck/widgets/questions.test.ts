import { expect, test } from 'vitest';
import {
  answered,
  nextQuestion,
  tellSoFar,
} from '../../../../src/systems/daggerdeck/widgets/questions.ts';
import { eveningOf, PARTY } from '../play/evenings.ts';

const { rules, table } = eveningOf(PARTY);
const two = { do: 'play-two', seat: 0, play: ['8S', '4D'], advantage: 1, helpedBy: [1] };

function asked(underway, on = table) {
  const question = nextQuestion(rules, on, underway);
  const spreads = question ? tellSoFar(rules, on, question).spreads : [];
  const cards = spreads.flatMap((spread) => spread.cards.map((it) => it.card));
  return [question?.asks, ...cards].join(' ');
}

test('each choice shows only the cards that are face up by then', () => {
  const start = { move: two, stood: [] };
  expect(asked(start)).toBe('keep 8S 3C 4D 10H');
  const kept = answered(start, 0, { keep: 'right' });
  expect(asked(kept)).toBe('overrule 8S 3C 4D 10H 5S');
  expect(asked({ ...kept, stood: [0] })).toBe('');
  expect(asked(answered(kept, 0, { gmCard: 'AS' }))).toBe('');
});

test("a GM who can't pay isn't asked", () => {
  expect(asked({ move: { ...two, keep: 'left' }, stood: [] }, { ...table, fear: 0 })).toBe('');
});

test('a Tag Team settles its first roll, then its second, and then picks', () => {
  const second = { do: 'roll', seat: 2, play: ['9H'], disadvantage: 1 };
  const start = { move: { do: 'tag-team', rolls: [two, second] }, stood: [0] };
  expect(asked(start)).toBe('keep 8S 3C 4D 10H');
  const kept = answered(start, 0, { keep: 'right' });
  expect(asked(kept)).toBe('overrule 9H 2H 9C');
  expect(asked(answered(kept, 1, { gmCard: '2S' }))).toBe('pick 4D 10H 5S 9H 2H 2S');
});
