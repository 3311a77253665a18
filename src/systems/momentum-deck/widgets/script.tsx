import { gameOf } from '../../../kit/engine/rule-set.ts';
import { RULES } from '../../../kit/widgets/book-rules.ts';
import { defineWidget } from '../../../kit/widgets/elements.tsx';
import type { MomentumProps } from './cast.ts';
import { Draws } from './draws.tsx';

defineWidget((props: MomentumProps & { game: string }) => (
  <Draws {...props} game={gameOf(RULES, props.game, 'momentum-deck')} />
));
