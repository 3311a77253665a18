import { altOf } from '../../kit/art/alt.ts';
import type { Drawing } from '../../kit/art/drawing.ts';
import { parseCards } from '../../kit/engine/notation.ts';
import { error, ProblemsFound } from '../../kit/input/problem.ts';
import { keys } from '../../kit/input/validate.ts';
import { text, textOf } from '../../kit/components/content.ts';
import type { Content } from '../../kit/components/nodes.ts';
import { component } from '../../kit/components/component.ts';
import { words } from '../../kit/components/props.ts';

const MOST_CARDS = 54;

export const cards = component({
  name: 'Cards',
  stands: 'either',
  props: keys({ label: words.optional(), caption: words.optional() }),
  resolve({ label, caption }, children, context) {
    const fix = 'List up to a pack of cards inside it, like <Cards>QS 4H</Cards>.';
    const parsed = parseCards(textOf(children));
    if (!parsed.ok) throw new ProblemsFound([error(context.place, 'bad-card', parsed.reason, fix)]);
    const count = parsed.cards.length;
    if (count === 0 || count > MOST_CARDS) context.refuse(`<Cards> holds ${count} cards.`, fix);

    if (context.inline && label === undefined && caption === undefined) {
      return parsed.cards
        .flatMap((card): Content[] => [text(' '), { type: 'inlineCard', card }])
        .slice(1);
    }
    const spread = { label: label ?? '', cards: parsed.cards.map((card) => ({ card })) };
    const drawing: Drawing = { kind: 'spreads', spreads: [spread] };
    return [{ type: 'figure', drawing, alt: altOf(drawing), caption }];
  },
});
