import { gameOf } from '../../../kit/engine/rule-set.ts';
import { RULES } from '../../../kit/widgets/book-rules.ts';
import { AnyDie } from './any-die.tsx';
import { Damage } from './damage.tsx';
import { Replay } from './replay.tsx';
import { SideBySide } from './side-by-side.tsx';
import type { Opening } from './sitting.ts';
import { defineWidget } from '../../../kit/widgets/elements.tsx';
import { say } from './words/index.ts';

// An example opens in the widget that can make its first move. Any other is played through.
defineWidget(({ game, ...opening }: Omit<Opening, 'rules'> & { game: string }) => {
  const rules = { core: RULES.core, game: gameOf(RULES, game, 'duality-dice') };
  const props = { ...opening, rules };
  const { table, steps } = opening;
  const move = steps[0]?.move;
  if (!move) return <AnyDie rules={rules} />;
  if (table && table.party.length > 1) return <Replay {...props} />;
  if (move.do === 'take-damage') return <Damage {...props} first={move} />;
  const plain = move.do === 'roll' && steps.length === 1 && !move.target && !move.clears;
  return plain ? <SideBySide {...props} first={move} /> : <Replay {...props} />;
}, say('invite'));
