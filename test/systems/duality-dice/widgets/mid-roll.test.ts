import { expect, test } from 'vitest';
import { newCharacter, startTable } from '../../../../src/systems/duality-dice/engine/table.ts';
import { begun } from '../../../../src/systems/duality-dice/widgets/mid-roll.ts';
import { after } from '../../../../src/systems/duality-dice/widgets/sitting.ts';
import { RULES } from '../../../built-in-rules.ts';

const rules = { core: RULES.core, game: RULES.games['duality-dice'] };

function sitting(party, { loaded = undefined, source = 'dice', seed = 1 } = {}) {
  const characters = party.map((it) => newCharacter(rules, it));
  return { table: { ...startTable(rules, { source, party: characters }, seed).state, loaded } };
}

const labelsOf = ({ question }) => question?.answers.map((it) => it.label);

test.each([
  [[3, 1], 2, ['3 HP', '2 HP and 1 Stress', '1 HP and 2 Stress']],
  [[2, 1], 5, ['2 HP', '1 HP and 1 Stress', '2 Stress']],
  [[9, 1], 4, ['6 HP and 3 Stress', '5 HP and 4 Stress']],
  [[12, 1], 4, undefined],
  [[5, 1], 0, undefined],
  [[4, 4], 3, undefined],
  [[1, 9], 3, undefined],
])('Risk It All on %j with %i Stress asks only if splits differ', (loaded, stress, labels) => {
  const start = sitting([{ hp: 6, hpSlots: 6, stress, state: 'dying' }], { loaded });
  const asked = begun(rules, start, { do: 'risk-it-all', stress: 1 });
  expect(labelsOf(asked)).toEqual(labels);
  expect(asked.table.party[0].state === 'dying').toBe(labels !== undefined);
  for (const { label, move } of asked.question?.answers ?? []) {
    const [now] = after(rules, asked, move).table.party;
    const cleared = [6 - now.hp, stress - now.stress].filter(Boolean);
    expect(label.match(/\d+/g).map(Number)).toEqual(cleared);
  }
});

const TEAM = [{ name: 'Tamsin', hope: 4 }, { name: 'Odile' }];
const tagTeam = (difficulty) => ({
  do: 'tag-team',
  rolls: [0, 1].map((who) => ({ do: 'roll', who, difficulty })),
  pick: 0,
});

test.each([
  [15, ['Tamsin’s 8: Failure with Hope', 'Odile’s 16: Success with Fear']],
  [undefined, ['Tamsin’s 8 with Hope', 'Odile’s 16 with Fear']],
])('a Tag Team against %s shows both rolls, and takes neither yet', (difficulty, labels) => {
  const asked = begun(rules, sitting(TEAM, { loaded: [6, 2, 5, 11] }), tagTeam(difficulty));
  expect(labelsOf(asked)).toEqual(labels);
  expect(asked.telling.outcome).toBeUndefined();
  expect(after(rules, asked, asked.question.answers[1].move).telling.sum).toBe('5 + 11 = 16');
});

test.each(['dice', 'cards'])('either answer keeps the %s that were shown', (source) => {
  for (let seed = 0; seed < 20; seed++) {
    const asked = begun(rules, sitting(TEAM, { source, seed }), tagTeam(12));
    for (const { move } of asked.question.answers) {
      expect(after(rules, asked, move).telling.spreads).toEqual(asked.telling.spreads);
    }
  }
});
