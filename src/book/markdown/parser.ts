import type { Root } from 'mdast';
import { gfmAutolinkLiteralFromMarkdown } from 'mdast-util-gfm-autolink-literal';
import { gfmFootnoteFromMarkdown } from 'mdast-util-gfm-footnote';
import { gfmStrikethroughFromMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTaskListItemFromMarkdown } from 'mdast-util-gfm-task-list-item';
import { gfmAutolinkLiteral } from 'micromark-extension-gfm-autolink-literal';
import { gfmFootnote } from 'micromark-extension-gfm-footnote';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { gfmTable } from 'micromark-extension-gfm-table';
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item';
import remarkParse from 'remark-parse';
import { unified, type Processor } from 'unified';
import { remarkTags } from './remark-tags.ts';

/** With single tildes, "~5 to ~10 feet" could be struck through. */
const GFM = { singleTilde: false };
/** A character reference or a backslash could hide the sign that follows "www" or "http". */
const MAY_HOLD_ADDRESS = /@|&#|&commat;|www[.\\&]|https?[:\\&]/i;

/** GFM tries every word as the start of a bare address, which is slow where there can be none. */
function remarkGfm(this: Processor, { addresses }: { addresses: boolean }): undefined {
  const data = this.data();
  (data.micromarkExtensions ??= []).push(
    ...(addresses ? [gfmAutolinkLiteral()] : []),
    gfmFootnote(),
    gfmStrikethrough(GFM),
    gfmTable(),
    gfmTaskListItem(),
  );
  (data.fromMarkdownExtensions ??= []).push(
    ...(addresses ? [gfmAutolinkLiteralFromMarkdown()] : []),
    gfmFootnoteFromMarkdown(),
    gfmStrikethroughFromMarkdown(),
    gfmTableFromMarkdown(),
    gfmTaskListItemFromMarkdown(),
  );
}

type Parser = Pick<Processor<Root>, 'parse'>;

const parsers = new Map<string, Parser>();

export function parserFor(text: string, indentedCode: boolean): Parser {
  const addresses = MAY_HOLD_ADDRESS.test(text);
  const key = `${addresses} ${indentedCode}`;
  const parser =
    parsers.get(key) ??
    unified().use(remarkParse).use(remarkGfm, { addresses }).use(remarkTags, { indentedCode });
  parsers.set(key, parser);
  return parser;
}
