import { withoutNotes } from '../../kit/input/notes.ts';
import { oneLine } from '../names.ts';
import { say } from '../words/index.ts';
import type { Source } from './sources.ts';

/** About what fits under a title page's other small print. */
const LONGEST_NOTICE = 1600;

function plain(markdown: string): string {
  return oneLine(
    markdown
      .replace(/^ {0,3}(#{1,6} |> ?)|^[ \t]*[=*_-]{3,}[ \t]*$/gm, '')
      .replace(/!\[[^[\]]*\]\([^()]*\)|<!--[^>]*>|\*\*/g, '')
      .replace(/\[([^[\]]*)\]\(([^()]*)\)/g, (_, text: string, url: string) =>
        text === url || !/^https?:/.test(url) ? text : `${text} (${url})`,
      )
      .replace(/<(https?:[^<>]*)>/g, '$1'),
  );
}

export function paragraphsOf(text: string): string[] {
  return text
    .split(/\n[ \t]*\n/)
    .map(oneLine)
    .filter(Boolean);
}

/** A short license is a notice, whole. A long one is named there, and gets a page at the end. */
export function readLicense(license: Source | undefined): { notices: string[]; page?: Source } {
  if (!license) return { notices: [] };
  const paragraphs = withoutNotes(license.body)
    .text.split(/\n[ \t]*\n/)
    .map(plain)
    .filter(Boolean);
  if (paragraphs.join(' ').length <= LONGEST_NOTICE) return { notices: paragraphs };

  const [first = '', second = ''] = paragraphs;
  const opening = first.length < 20 ? `${first} ${second}` : first;
  const name = opening.length > 300 ? `${opening.slice(0, 300).replace(/ \S*$/, '')}…` : opening;
  // Plain-text licenses indent their clauses and use angle brackets, which are not Markdown's.
  const body = /\.md$/i.test(license.path) ? license.body : license.body.replace(/^[ \t]+/gm, '');
  const title = say('license');
  const frontmatter = { ...license.frontmatter, title, order: Number.MAX_VALUE };
  return {
    notices: [name, say('fullTerms', { page: title })],
    page: { ...license, stem: 'license', body, frontmatter },
  };
}
