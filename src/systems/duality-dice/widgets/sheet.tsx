import type { JSX } from 'preact';
import { harmOf, thresholdsOf } from '../engine/harm.ts';
import type { DamageMove } from '../engine/moves.ts';
import { SEVERITIES, type DiceGame } from '../engine/rules.ts';
import type { Character } from '../engine/table.ts';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import type { Entries } from './own-character.ts';
import { say } from './words/index.ts';

export const MOST = 99;

interface SheetProps {
  game: DiceGame;
  character: Character;
}

/** The three bands of damage, with the one that the next hit would land in. */
export function Bands({ game, character, hit }: SheetProps & { hit: DamageMove }): JSX.Element {
  const thresholds = thresholdsOf(game, character);
  const { severity } = harmOf(game, thresholds, hit);
  return (
    <ol class="bands" aria-label={say('thresholds')}>
      {SEVERITIES.map((band, at) => (
        <li aria-current={band === severity || undefined}>
          <b>{say('severity', { severity: band })}</b>
          <span>
            {at === 0
              ? say('under', { threshold: thresholds[0] })
              : say('andUp', { threshold: thresholds[at === 1 ? 0 : 1] })}
            <br />
            {say('marks', { marks: game.marks[band] })}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Sheet(props: SheetProps & { onChange(to: Entries): void }): JSX.Element {
  const { game, character, onChange } = props;
  const { hp, hpSlots, armorScore, level, state } = character;
  const [major, severe] = thresholdsOf(game, character);
  return (
    <div class="row">
      <Stepper
        label={say('major')}
        value={major}
        min={1}
        max={MOST}
        onChange={(to) => onChange({ major: to })}
      />
      <Stepper
        label={say('severe')}
        value={severe}
        min={major}
        max={MOST}
        onChange={(to) => onChange({ severe: to })}
      />
      <Stepper
        label={say('hpSlots')}
        value={hpSlots}
        min={Math.min(hpSlots, hp + 1)}
        max={state === 'up' ? game.slots.hp : hpSlots}
        onChange={(to) => onChange({ hpSlots: to })}
      />
      <Stepper
        label={say('armorScore')}
        value={armorScore}
        min={0}
        max={MOST}
        onChange={(to) => onChange({ armorScore: to })}
      />
      <Stepper
        label={say('level')}
        value={level}
        min={1}
        max={game.levels.most}
        onChange={(to) => onChange({ level: to })}
      />
    </div>
  );
}
