import { gameOf } from '../../../engine/rule-set.ts';
import { RULES } from '../book-rules.ts';
import { defineWidget } from '../elements.tsx';
import { DealtMap, type MapProps } from '../momentum-deck/map.tsx';

defineWidget((props: MapProps & { game: string }) => (
  <DealtMap {...props} game={gameOf(RULES, props.game, 'momentum-deck')} />
));
