import type { Place, Problem } from '../../../kit/input/problem.ts';
import { withoutColonBlocks } from './colon-blocks.ts';
import { withoutJekyll } from './jekyll.ts';
import { withoutSlips } from './slips.ts';

/** Rewrites what another program adds to Markdown, and keeps every line where it was. */
type Dialect = (text: string, start: Place, problems: Problem[]) => string;

const DIALECTS: Dialect[] = [withoutSlips, withoutColonBlocks, withoutJekyll];

export const withoutDialects: Dialect = (text, start, problems) =>
  DIALECTS.reduce((rewritten, dialect) => dialect(rewritten, start, problems), text);
