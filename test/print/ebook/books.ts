import { strFromU8, unzipSync } from 'fflate';
import { RULES } from '../../book/books.ts';
import { awkwardBook, count, ferryBook, picture, table, type Files } from '../rulebook/books.ts';

const LINKED = `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20">
<defs><circle id="dot" cx="10" cy="10" r="8"/></defs><use href="#dot"/><use href="#dot" x="30"/></svg>`;

const SNAGS = `---
title: Snags & <splices>
---
Fish & chips, 3 < 4, "quoted" and ]]> too.<Only in="site">Online.[^site]</Only>

[A link with a note[^inner] in it](https://example.org/a|b?c={d}&e=[f]%zz#g#h), [a letter](<mailto:pilot@example.org?subject=Two words>),
[the mooring](#1st-mooring), [a page that isn't printed](online.md) and <Download kind="epub" />.

A line\\
and the next. ![Two dots](dots.svg)

## 1st mooring

## Ωμέγα <Cards>QS</Cards>[^head]

###### Deepest

${table(['Name', 'Berth'], [])}

${table(
  ['', 'Fare'],
  [
    ['Walker', ''],
    ['', ''],
  ],
)}

-
- [ ] > A task that opens with a quotation

0. Nought

The catch weighs 2d6 + 1 stone. Roll d66:

${count(36, (it) => `${Math.ceil(it / 6)}${((it - 1) % 6) + 1}. Fish`).join('\n')}

<Note kind="warning">

## In a note

<Note kind="ruling" title="Within">Nested.</Note>

</Note>

<Only in="site">

<AidCard title="Spare oar">Keep it **dry**.</AidCard>

</Only>

[^site]: Only online.
[^inner]: Inside a link.
[^head]:
    - A note that opens with a list
`;

/** Every kind of node, and what XML or a strict reader might choke on. */
export async function everyNodeBook(): Promise<Files> {
  const ferry = await ferryBook();
  return {
    ...awkwardBook(),
    ...RULES,
    ...ferry,
    'book.yaml': `${ferry['book.yaml']}\ncover: cover.webp\ncard-notice: Not for resale.`,
    'cover.webp': await picture('webp', 200, 300),
    'dots.svg': LINKED,
    'snags.mdx': SNAGS,
    'hold/index.md': '# The hold\n\nBelow decks.',
    'hold/contents.mdx':
      '# Contents\n\nCriticals come up <Odds of="critical" game="ferry" /> of the time.\n\n<Stars twist="surge" />',
  };
}

/** An EPUB's files as text, by their paths inside its folder. */
export function unpacked(epub: Uint8Array) {
  const entries = Object.entries(unzipSync(epub));
  return new Map(entries.map(([path, bytes]) => [path.replace(/^EPUB\//, ''), strFromU8(bytes)]));
}
