import { gameOf } from '../../../engine/rule-set.ts';
import { RULES } from '../book-rules.ts';
import { defineWidget } from '../elements.tsx';
import type { MomentumProps } from '../momentum-deck/cast.ts';
import { Draws } from '../momentum-deck/draws.tsx';

defineWidget((props: MomentumProps & { game: string }) => (
  <Draws {...props} game={gameOf(RULES, props.game, 'momentum-deck')} />
));
