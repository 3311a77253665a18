import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CARD_DICE } from '../../../kit/engine/card-dice.ts';
import { MOST_DICE, type DiceMove, type RiskItAllMove, type Who } from '../engine/deck-moves.ts';
import { signed } from '../../../kit/engine/words.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { OneOf } from '../../../kit/widgets/parts/switch.tsx';
import { say } from './words/index.ts';

const MOST_BONUS = 99;

const KEEPS = [
  { value: undefined, label: 'sum' },
  { value: 'highest', label: 'highest' },
  { value: 'lowest', label: 'lowest' },
] as const;

interface OtherDiceProps {
  /** Of every seat. Without them, only the GM draws. */
  names?: readonly string[];
  /** Who is offered the draw at first. */
  first?: Who;
  usual?(who: Who): DiceMove | undefined;
  onMove(move: DiceMove | RiskItAllMove): void;
}

/** Damage, the GM's d20 and the death move: all that comes from the deck and not the hand. */
export function OtherDice({ names, first = 'gm', usual, onMove }: OtherDiceProps): JSX.Element {
  const diceOf = (by: Who): DiceMove => ({
    do: 'draw-dice',
    sides: by === 'gm' ? 20 : 8,
    ...usual?.(by),
    by,
  });
  const [dice, setDice] = useState(() => diceOf(first));
  const { by = first, sides, count = 1, modifier = 0, keep } = dice;
  const drawers = (names ?? []).map((name, value) => ({ value, label: name || say('you') }));
  return (
    <div class="stack">
      {names && (
        <OneOf<Who>
          label={say('whoDraws')}
          value={by}
          options={[...drawers, { value: 'gm', label: say('theGm') }]}
          onChange={(to) => setDice(diceOf(to))}
        />
      )}
      <div class="dice">
        <OneOf
          label={say('die')}
          value={sides}
          options={CARD_DICE.map((value) => ({ value, label: say('sides', { sides: value }) }))}
          onChange={(to) => setDice({ ...dice, sides: to })}
        />
      </div>
      <div class="row">
        <Stepper
          label={say('howMany')}
          value={count}
          min={1}
          max={MOST_DICE}
          onChange={(to) => setDice({ ...dice, count: to, keep: to > 1 ? keep : undefined })}
        />
        <Stepper
          label={say('bonus')}
          value={modifier}
          min={-MOST_BONUS}
          max={MOST_BONUS}
          sign
          onChange={(to) => setDice({ ...dice, modifier: to })}
        />
      </div>
      {count > 1 && (
        <OneOf<DiceMove['keep']>
          label={say('whatCounts')}
          value={keep}
          options={KEEPS.map(({ value, label }) => ({ value, label: say(label) }))}
          onChange={(to) => setDice({ ...dice, keep: to })}
        />
      )}
      <div class="row">
        <Action primary onAct={() => onMove(dice)}>
          {say('draw', { count, sides, bonus: modifier ? signed(modifier) : '' })}
        </Action>
        {typeof by === 'number' && (
          <Action onAct={() => onMove({ do: 'risk-it-all', seat: by })}>{say('riskItAll')}</Action>
        )}
      </div>
    </div>
  );
}
