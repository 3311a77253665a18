import { hint, type Place, type Problem } from '../../kit/input/problem.ts';
import { replaceInProse } from '../../kit/input/prose.ts';

/** Close to JavaScript's own forms, so that "import duties are high" is only prose. */
const IMPORT = String.raw`import(?: *['"{*]| +[\w$]+(?: *, *[{*]| +from +['"]))`;
const EXPORT = String.raw`export(?: *[{*]| +(?:const|let|var|default|function|async|class)\b)`;

/** A hint for each line that MDX elsewhere would run. */
export function moduleLines(text: string, start: Place): Problem[] {
  const hints: Problem[] = [];
  replaceInProse(text, `^(?:${IMPORT}|${EXPORT})`, (found, _, linesDown) => {
    const place = { ...start, line: (start.line ?? 1) + linesDown };
    const word = found.slice(0, 'import'.length);
    const message = `This "${word}" line prints as text. A book runs no code, so that anyone's book is safe to build.`;
    const fix =
      word === 'import'
        ? 'Remove it. The built-in components need no import, and a picture is ![words](file.png).'
        : "Remove it. A page's title and its rules go in its frontmatter.";
    hints.push(hint(place, 'module-line', message, fix));
    return found;
  });
  return hints;
}
