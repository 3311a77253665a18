import type { YAMLError } from 'yaml';

export const QUOTE_IT = 'Put the whole value in quotes, like title: "Game 1: Simple rolls".';
const LINE_IT_UP = 'Line it up with its neighbors, and indent two spaces more under a key.';
const KEY_AND_VALUE =
  'Write it as "key: value", with a space after the colon, lined up with its neighbors.';

export interface SyntaxSlip {
  /** An offset in the text. */
  at: number;
  message: string;
  fix: string;
}

const BY_CODE: Partial<Record<YAMLError['code'], [message: string, fix: string]>> = {
  BLOCK_AS_IMPLICIT_KEY: ['This value holds a colon, which YAML reads as a new key.', QUOTE_IT],
  BAD_SCALAR_START: ['This value starts with a character that YAML keeps for itself.', QUOTE_IT],
  BAD_INDENT: ['This line is out of line with the one before it.', LINE_IT_UP],
  BLOCK_IN_FLOW: [
    'Two keys run together between these brackets.',
    'Put a comma between them, like { hand: 4, hole: 2 }, or quote a value that holds a colon.',
  ],
  MULTILINE_IMPLICIT_KEY: ['This line is not a key and a value.', KEY_AND_VALUE],
  MULTIPLE_DOCS: ['A line of "---" starts a second document here.', 'Remove that line.'],
};

/** The offset of the last bracket before `end` that nothing closes. */
function openBracket(text: string, end: number): number | undefined {
  const open: number[] = [];
  for (const { 0: mark, index } of text.slice(0, end).matchAll(/[[\]{}]/g)) {
    if ('[{'.includes(mark)) open.push(index);
    else open.pop();
  }
  return open.at(-1);
}

/** The parser says where it gave up, and an author needs to know where the slip is. */
export function slipOf(fault: YAMLError, text: string): SyntaxSlip {
  const [at] = fault.pos;
  const start = text.slice(0, at).lastIndexOf('\n') + 1;
  const [line = '', next = ''] = text.slice(start).split('\n', 2);
  const slip = (message: string, fix: string, where = at): SyntaxSlip => ({
    at: where,
    message,
    fix,
  });

  if (/^ *```/.test(line)) return slip('This line is a code fence.', 'Remove both lines of ```.');
  if (/^ *\t/.test(line)) return slip('This line is indented with a tab.', 'Indent with spaces.');
  const quote = /^Missing closing (.)quote/.exec(fault.message)?.[1];
  if (quote) {
    const fix = `End it with ${quote}. If that is part of the text, put the other kind of quotes around the whole value.`;
    const opened = Math.max(
      0,
      text.slice(0, at).search(new RegExp(`(?<=[:,[-] ?)${quote}[^${quote}]*$`)),
    );
    return slip('This quote is never closed.', fix, opened);
  }
  if (/^Flow (map|sequence) .*end with/.test(fault.message)) {
    const opened = openBracket(text, at) ?? at;
    return slip('This bracket is never closed.', 'Close each { with }, and each [ with ].', opened);
  }
  if (fault.code === 'BLOCK_AS_IMPLICIT_KEY' && !/:(\s|$)/.test(line.slice(at - start))) {
    // The value ran on into the next line, and the colon is there.
    if (/^\s+[\w-]+:(\s|$)/.test(next))
      return slip('This line is indented too far.', LINE_IT_UP, start + line.length + 1);
  }
  const known = BY_CODE[fault.code];
  if (known && /[“”‘’]/.test(text.charAt(at)))
    return slip(known[0], 'Put it in straight quotes ("). Curled ones are only part of the text.');
  if (known) return slip(...known);
  if (/^[ -]*[\w-]+: +["'[{>|]/.test(line))
    return slip('This value starts with a mark that YAML reads, and has more after it.', QUOTE_IT);
  if (/^[ -]*[\w-]+: +-( |$)/.test(line))
    return slip('This value starts with a hyphen, which YAML reads as a list.', QUOTE_IT);
  if (/^ *-[^\s-]/.test(line))
    return slip('This item has no space after its hyphen.', 'Write it like "- item".');
  if (fault.code === 'MISSING_CHAR' && !/:(\s|$)/.test(line))
    return slip('This line is not a key and a value.', KEY_AND_VALUE);
  return slip(
    `This is not valid YAML: ${fault.message.split('\n')[0]}.`,
    'Check the indentation, and that each quote and bracket is closed.',
  );
}
