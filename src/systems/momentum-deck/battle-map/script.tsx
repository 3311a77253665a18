import { gameOf } from '../../../kit/engine/rule-set.ts';
import { RULES } from '../../../kit/widgets/book-rules.ts';
import { defineWidget } from '../../../kit/widgets/elements.tsx';
import { DealtMap, type MapProps } from './map.tsx';

defineWidget((props: MapProps & { game: string }) => (
  <DealtMap {...props} game={gameOf(RULES, props.game, 'momentum-deck')} />
));
