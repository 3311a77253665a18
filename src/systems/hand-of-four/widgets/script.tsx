import { gameOf } from '../../../kit/engine/rule-set.ts';
import { RULES } from '../../../kit/widgets/book-rules.ts';
import { defineWidget } from '../../../kit/widgets/elements.tsx';
import { HandOfFour, type HandOfFourProps } from './widget.tsx';

defineWidget((props: HandOfFourProps & { game: string }) => (
  <HandOfFour {...props} game={gameOf(RULES, props.game, 'hand-of-four')} />
));
