import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/book/package-root.ts';
import { contentsOf, daggerdeck, edit, emptyFolder, newBook } from './command.ts';

test('with no book at hand, it checks the built-in one, which has no warning', () => {
  const { status, output } = daggerdeck(['check', '--strict']);
  expect(output).toMatch(
    /^Daggerdeck .* is sound: \d+ pages and \d+ cards, with 0 errors and 0 warnings/,
  );
  expect(status).toBe(0);
});

test('it plays files of examples by the built-in rules, or by those of --book', () => {
  const file = join(emptyFolder(), 'mine.YML');
  writeFileSync(
    file,
    '- game: long-road\n  hand: JH\n  deck: 5C\n  steps: [{ do: roll, play: JH, expect: { total: 16 } }]\n',
  );
  expect(daggerdeck(['check', packagePath('test/fixtures/examples/odds.yaml')])).toMatchObject({
    status: 0,
    output: expect.stringContaining('7 examples hold'),
  });
  expect(daggerdeck(['check', file, '--book', newBook()]).status).toBe(0);
  expect(daggerdeck(['check', file])).toMatchObject({
    status: 1,
    output: expect.stringContaining('mine.YML:1: error: The book has no game "long-road".'),
  });
});

test('an examples file over 8 MB is refused', () => {
  const file = join(emptyFolder(), 'big.yaml');
  writeFileSync(file, '# '.repeat(4 * 2 ** 20 + 1));
  expect(daggerdeck(['check', file])).toMatchObject({
    status: 1,
    output: expect.stringContaining('over the limit of 8 MB'),
  });
});

test('a warning passes, unless --strict', () => {
  const cwd = newBook();
  edit(join(cwd, 'index.mdx'), '(second-wind.mdx)', '(third-wind.mdx)');
  expect(daggerdeck(['check'], { cwd })).toMatchObject({
    status: 0,
    output: expect.stringContaining('index.mdx:11: warning'),
  });
  expect(daggerdeck(['check', '--strict'], { cwd })).toMatchObject({
    status: 1,
    output: expect.stringContaining('index.mdx:11: error'),
  });
});

test('a hint is printed, and passes even --strict', () => {
  const cwd = newBook();
  writeFileSync(join(cwd, 'map.mdx'), '# Map\n\nimport Map from "./map.js"\n');
  const { status, output } = daggerdeck(['check', '--strict'], { cwd });
  expect(output).toContain('map.mdx:3: hint: This "import" line prints as text.');
  expect(output).toContain('0 errors and 0 warnings (and 1 hint)');
  expect(status).toBe(0);
});

test.each([
  [[], 'Usage:'],
  [['biuld'], 'Did you mean build?'],
  [['build', '--only', 'pfd'], 'Use one of: site, pdf'],
  [['build', 'nowhere'], 'There is no folder "nowhere"'],
  [['check', 'nothing.yaml'], 'There is no file "nothing.yaml"'],
  [['check', '--yes'], '--yes goes with --update'],
  [['new'], 'missing required argument'],
  [['odds', '--hand', 'QS 1H'], '"1H" is not a card'],
  [['odds', '--game', 'simple-roll'], 'Did you mean "simple-rolls"?'],
  [['odds', '--hand', 'QS QS'], 'The deck has no other Queen of spades'],
])('%j is wrong usage', (args, said) => {
  expect(daggerdeck(args)).toMatchObject({ status: 2, output: expect.stringContaining(said) });
});

describe('--update, after a cost changes', () => {
  function changedBook(save = (text) => text) {
    const cwd = newBook();
    const page = join(cwd, 'second-wind.mdx');
    edit(page, 'cost: { hope: 2 }', 'cost: { hope: 3 }');
    edit(page, 'Wren hangs', 'Renée hangs');
    const text = readFileSync(page, 'utf8');
    writeFileSync(page, save(text));
    return {
      cwd,
      page,
      mended: Buffer.from(save(text.replace('true, hope: 3 }', 'true, hope: 2 }'))),
    };
  }

  test('shows the stale expectation, and changes nothing without a yes', () => {
    const { cwd } = changedBook();
    const before = contentsOf(cwd);
    for (const input of ['n\n', '']) {
      const { status, output } = daggerdeck(['check', '--update'], { cwd, input });
      expect(output).toContain(
        'second-wind.mdx:27: "Two small cards", step 1: expected hope 3, actual 2.',
      );
      expect(status).toBe(1);
    }
    expect(contentsOf(cwd)).toEqual(before);
  });

  test.each([
    ['UTF-8', (text) => text],
    ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ])('rewrites that value alone in %s, and lists its story', (_, save) => {
    const { cwd, page, mended } = changedBook(save);
    const { status, output } = daggerdeck(['check', '--update'], { cwd, input: 'y\n' });
    expect(output).toMatch(/Reread these stories.*\n +second-wind.mdx:17: Two small cards/);
    expect(readFileSync(page)).toEqual(mended);
    expect(status).toBe(0);
  });

  test('rewrites several values on one line of an examples file', () => {
    const file = join(emptyFolder(), 'x.yaml');
    const example = (facts) =>
      `game: three-roll-draw\nhand: QS 4H\ndeck: 3H\nsteps: [{ do: roll, play: QS, expect: { ${facts} } }] # é\n`;
    writeFileSync(file, example('total: 9, hand: [2C, 3C], with: hope'));
    expect(daggerdeck(['check', file, '--update', '--yes']).status).toBe(0);
    expect(readFileSync(file, 'utf8')).toBe(example('total: 15, hand: 4H, with: fear'));
  });
});

test('odds --json gives exact fractions for each legal move, and for dice', () => {
  const { stdout } = daggerdeck(['odds', '--hand', 'QS 4H 8D', '--twists', 'play-two', '--json']);
  const { game, dice, moves } = JSON.parse(stdout);
  expect(game).toBe('three-roll-draw');
  expect(dice).toMatchObject({ critical: '1/12', success: '31/72' });
  expect(moves.map((it) => `${it.do} ${it.play}`)).toEqual([
    'roll QS',
    'roll 4H',
    'roll 8D',
    'play-two 4H,8D',
  ]);
  expect(moves[0].odds).toMatchObject({ critical: '1/15', hope: '0', success: '37/45' });
  expect(moves[0].odds.totals[0]).toEqual({ total: 13, chance: '4/45' });
});
