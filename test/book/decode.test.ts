import { expect, test } from 'vitest';
import { decodeText } from '../../src/book/files/decode.ts';

const TEXT = 'Café — “5 €”\nsecond line\n';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const windows = Buffer.from('Caf\xe9 \x97 \x935 \x80\x94\r\n', 'latin1');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['a BOM', Buffer.from(`\uFEFF${TEXT}`)],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['separate accents', Buffer.from(TEXT.normalize('NFD'))],
  ['UTF-16', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 with no BOM', utf16(TEXT)],
  ['UTF-16, big-endian', utf16(`\uFEFF${TEXT}`).swap16()],
  ['UTF-16, big-endian, with no BOM', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.concat([windows, Buffer.from('second line\r\n')])],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes, { file: 'a.md' })).toEqual({ text: TEXT, problems: [] });
});

test('one line in Windows-1252 leaves the others in UTF-8', () => {
  const { text } = decodeText(Buffer.concat([windows, Buffer.from('é ♠')]), { file: 'a.md' });
  expect(text).toBe('Café — “5 €”\né ♠');
});

test('a byte that Windows-1252 has no character for is left out', () => {
  expect(decodeText(Buffer.from('Caf\xe9\x81', 'latin1'), { file: 'a.md' }).text).toBe('Café');
});

test('a stray zero byte is not taken for UTF-16', () => {
  const { problems } = decodeText(Buffer.from('Roll\0 twice.'), { file: 'a.md' });
  expect(problems).toMatchObject([{ cause: 'not-text' }]);
});

test('refuses a file that is not text', () => {
  const { text, problems } = decodeText(Buffer.from([80, 75, 3, 4, 0, 0, 0, 0]), { file: 'a.md' });
  expect(text).toBeUndefined();
  expect(problems).toMatchObject([{ severity: 'error', cause: 'not-text', file: 'a.md' }]);
});
