import type { RootContent } from 'mdast';
import { fieldsOf, type Sheet } from '../../kit/components/sheet.ts';
import { error, ProblemsFound, type Problem } from '../../kit/input/problem.ts';
import { suggest } from '../../kit/input/suggest.ts';

export const SHEET_SCRIPT = 'sheet';

export function sheetsIn(children: RootContent[]): Sheet[] {
  return children.flatMap((node) => {
    if (node.type === 'sheet') return [node];
    return 'children' in node ? sheetsIn(node.children) : [];
  });
}

function complete(sheet: Sheet, originals: Sheet[], problems: Problem[]): void {
  const { of, fill } = sheet;
  delete sheet.fill;
  if (of !== undefined) {
    const original = originals.find((it) => it.name === of);
    if (!original) {
      // One that has errors is missing too, and they say enough.
      if (problems.some((it) => it.cause === 'bad-sheet')) return;
      const fix = suggest(
        of,
        originals.map((it) => it.name),
      );
      throw new ProblemsFound([
        error(sheet.place, 'unknown-id', `There is no sheet "${of}".`, fix),
      ]);
    }
    sheet.children = original.children;
    sheet.title ||= original.title;
    sheet.landscape ||= original.landscape;
  }
  const fields = fieldsOf(sheet);
  if (fields.length > 0) sheet.live = { script: SHEET_SCRIPT, props: {} };
  sheet.fillings = fill?.(fields) ?? [];
}

/** A sheet may repeat one on a later page, so each is filled once all the pages are read. */
export function completeSheets(sheets: Sheet[], problems: Problem[], known = sheets): void {
  const originals = known.filter((it) => it.of === undefined);
  for (const sheet of sheets) {
    try {
      complete(sheet, originals, problems);
    } catch (fault) {
      if (!(fault instanceof ProblemsFound)) throw fault;
      problems.push(...fault.problems);
    }
  }
}
