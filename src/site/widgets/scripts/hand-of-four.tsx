import { gameOf } from '../../../engine/rule-set.ts';
import { RULES } from '../book-rules.ts';
import { defineWidget } from '../elements.tsx';
import { HandOfFour, type HandOfFourProps } from '../hand-of-four/widget.tsx';

defineWidget((props: HandOfFourProps & { game: string }) => (
  <HandOfFour {...props} game={gameOf(RULES, props.game, 'hand-of-four')} />
));
