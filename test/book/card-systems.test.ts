import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { textOf } from '../../src/kit/components/content.ts';
import { packagePath } from '../../src/book/package-root.ts';
import { cleanBook, load } from './books.ts';

/** A page with the frontmatter that the system's docs show, after one edit. */
function pageOf(system, body, [old, edited] = ['', '']) {
  const docs = readFileSync(packagePath('docs', `${system}.md`), 'utf8');
  const [frontmatter, example] = [...docs.matchAll(/```yaml\n([^`]*)```/g)].map(([, it]) => it);
  expect(frontmatter).toContain(old);
  const text = body ?? `\`\`\`example\n${example}\`\`\``;
  return { 'index.mdx': `---\n${frontmatter.replace(old, edited)}---\n\n${text}\n` };
}

async function printed(...page) {
  const { children } = (await cleanBook(pageOf(...page))).pages.site[0].tree;
  return textOf(children).replace(/\s+/g, ' ').trim();
}

async function faultsOf(...page) {
  const { problems } = await load(pageOf(...page));
  return problems.map((it) => `${it.message} ${it.fix}`).join('\n');
}

const example = (system, yaml) => `\`\`\`example\ngame: ${system}\n${yaml}\n\`\`\``;

describe('Hand of Four', () => {
  const system = 'hand-of-four';

  test('the example in its docs holds, until the damage rule changes', async () => {
    expect(await printed(system)).toContain('Damage is 14 − 6 = 8, doubled for the critical.');
    expect(await faultsOf(system, undefined, ['base: 14', 'base: 15'])).toContain(
      'expected damage 16, actual 18',
    );
  });

  test.each([
    ['<Royals />', ['[J, Q, K]', '[k, 10]'], '10s and Kings'],
    ['<CheckOdds of="card" />', ['usual: 10', 'usual: 13'], '7.5%'],
    ['<CheckOdds of="card" joker />', ['jokers: 1', 'jokers: 2'], '3.7%'],
    ['<PushOdds play="9C" held="JOKER" />', undefined, '100%'],
    ['<Perils />', ['most: 10', 'most: 8'], 'Goblin 0 4 Orc 1 5 Dragon 6 8'],
    ['<HitDamage />', ['critical: 2', 'critical: 3'], 'Hit 13 10 7 4 1 Critical 39 30 21 12 3'],
    ['<Specialties />', ['name: Lore', 'name: Cunning'], 'Diamonds Cunning:'],
    ['<CheckTable />', undefined, '10 30.2% 77.4% 99.4%'],
  ])('%s follows the frontmatter', async (markup, edit, words) => {
    expect(await printed(system, markup, edit)).toContain(words);
  });

  test.each([
    ['Text.', ['most: 10', 'most: 3'], 'may hold only 3. Make it 4 or more.'],
    ['Text.', ['dragon: 6', 'dragon: 9'], '"dragon" has peril 9, and peril stops at 6.'],
    ['Text.', ['[J, Q, K]', '[]'], 'No card could meet a check that asks for a royal.'],
    ['Text.', ['[J, Q, K]', '[J, X]'], '"X"'],
    ['<Roll options="figt" />', undefined, 'Did you mean "fight"?'],
    ['<PushOdds play="6C" discard="6C" />', undefined, 'Name each card once.'],
    ['<MomentumSuits />', undefined, 'only for a game of the momentum-deck system'],
  ])('refuses %s %j', async (markup, edit, words) => {
    expect(await faultsOf(system, markup, edit)).toContain(words);
  });

  const expecting = 'expect: { total: 1 }';
  test.each([
    [`steps: [{ do: check, play: 9D +4X, ${expecting} }]`, '"+4X" is not a card.'],
    [`steps: [{ do: start-combat, ${expecting} }]`, 'either "peril" or "foes"'],
    [`seats: [{ name: Ash }]\nsteps: [{ do: check, by: Ahs, ${expecting} }]`, 'called "Ahs"'],
    [
      `seats: [{ name: Ash }, { name: ash }]\nsteps: [{ do: check, ${expecting} }]`,
      '"ash" is taken',
    ],
    [`hand: AS 2S 3S 4S 5S\nsteps: [{ do: check, ${expecting} }]`, 'A hand has 4 cards'],
    [`hand: JOKER\ndeck: JOKER\nsteps: [{ do: check, ${expecting} }]`, 'named more often'],
  ])('explains the mistake in %j', async (yaml, words) => {
    expect(await faultsOf(system, example(system, yaml))).toContain(words);
  });
});

describe('the Momentum Deck', () => {
  const system = 'momentum-deck';

  test('the example in its docs holds, until a face changes', async () => {
    expect(await printed(system)).toContain('The King of hearts offers +5 Strength melee.');
    expect(await faultsOf(system, undefined, ['K: 5', 'K: 7'])).toContain(
      'expected attack-bonus 5, actual 7',
    );
  });

  test.each([
    ['<MomentumFaces />', ['J: 3, Q: 4, K: 5', 'j-k: 3'], '2 to 6 +1 7 to 10 +2 Jack to King +3'],
    ['<MomentumSuits />', ['clubs: ranged', 'clubs: finesse'], 'Clubs Finesse melee'],
    [
      '<MomentumAverages />',
      ['clubs: ranged', 'clubs: finesse'],
      'Finesse 46.2% +0.96 +0.96 Ranged 0% +0.00 +0.00',
    ],
    ['<MomentumOdds of="average" attacks="ranged" />', ['K: 5', 'K: 6'], '+0.50'],
    ['<WhoDraws />', ['foes: all', 'foes: none'], 'only the players draw'],
  ])('%s follows the frontmatter', async (markup, edit, words) => {
    expect(await printed(system, markup, edit)).toContain(words);
  });

  test.each([
    ['Text.', ['clubs: ranged', 'clubs: rangd'], 'Did you mean "ranged"?'],
    ['Text.', ['7-10', '7-9'], 'There is no bonus for 10.'],
    ['Text.', ['7-10', '6-10'], '6 has two bonuses.'],
    ['Text.', ['7-10', '10-7'], '"10-7" is not a rank or a run of ranks.'],
    ['Text.', ['2-6', 'A-6'], 'An Ace has a rule of its own'],
    ['Text.', ['rows: 4', 'rows: 11'], 'That map takes 55 cards, and the deck has 52.'],
    ['<BattleMap columns="0" />', undefined, 'from 1 to 13 squares'],
    [
      example(system, 'steps: [{ do: turn, attack: finess, expect: { threat: true } }]'),
      undefined,
      'Did you mean "finesse"?',
    ],
  ])('refuses %j %j', async (markup, edit, words) => {
    expect(await faultsOf(system, markup, edit)).toContain(words);
  });
});
