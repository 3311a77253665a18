import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';

/** Text for itch's editor, which takes plain text or a little HTML, but no Markdown. */
export type Copy = ({ heading: string } | { paragraph: string } | { list: string[] })[];

/** A heading over a list, or nothing if the list is empty. */
export function section(heading: string, list: string[]): Copy {
  return list.length > 0 ? [{ heading }, { list }] : [];
}

export function copyText(copy: Copy): string {
  const blocks = copy.map((block) => {
    if ('list' in block) return block.list.map((item) => `- ${item}`).join('\n');
    return 'heading' in block ? block.heading.toUpperCase() : block.paragraph;
  });
  return `${blocks.join('\n\n')}\n`;
}

function markupOf(block: Copy[number]): VNode {
  if ('heading' in block) return <h3>{block.heading}</h3>;
  if ('paragraph' in block) return <p>{block.paragraph}</p>;
  return (
    <ul>
      {block.list.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
}

export function copyHtml(copy: Copy): string {
  return `${copy.map((block) => renderToString(markupOf(block))).join('\n')}\n`;
}
