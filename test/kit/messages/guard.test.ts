import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function refused(code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: 'src/systems/toy/widgets/a.tsx' });
  expect(messages.filter((it) => it.fatal)).toEqual([]);
  return messages.some((it) => it.message.includes('catalog'));
}

test.each([
  '<p>Roll</p>',
  '<b aria-label="undo" />',
  '<b aria-label={`${name} pile`} />',
  "<p>{open ? say('close') : ready && 'open'}</p>",
  "const hint = 'Play a card.'",
])('the lint refuses the words in %s', async (code) => {
  expect(await refused(code)).toBe(true);
});

test.each([
  `<p class="notice" aria-label={say('undo')}>{from} → {to} {kind === 'roll' && say('roll')}</p>`,
  "throw new RangeError('The deck is empty.')",
])('the lint allows %s', async (code) => {
  expect(await refused(code)).toBe(false);
});
