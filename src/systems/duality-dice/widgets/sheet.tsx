import type { JSX } from 'preact';
import { harmOf, thresholdsOf } from '../engine/harm.ts';
import type { DamageMove } from '../engine/moves.ts';
import { SEVERITIES, type DiceGame } from '../engine/rules.ts';
import type { Character } from '../engine/table.ts';
import { capitalized } from '../../../kit/engine/words.ts';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';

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
    <ol class="bands" aria-label="Thresholds">
      {SEVERITIES.map((band, at) => (
        <li aria-current={band === severity || undefined}>
          <b>{capitalized(band)}</b>
          <span>
            {at === 0 ? `Under ${thresholds[0]}` : `${thresholds[at - 1]} and up`}
            <br />
            {game.marks[band]} HP
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Sheet(props: SheetProps & { onChange(to: Partial<Character>): void }): JSX.Element {
  const { game, character, onChange } = props;
  const { hp, hpSlots, armor, armorScore, level, state } = character;
  const [major, severe] = thresholdsOf(game, character);
  const marked = armorScore - armor;
  return (
    <div class="row">
      <Stepper
        label="Major"
        value={major}
        min={1}
        max={MOST}
        onChange={(to) => onChange({ thresholds: [to, Math.max(to, severe)] })}
      />
      <Stepper
        label="Severe"
        value={severe}
        min={major}
        max={MOST}
        onChange={(to) => onChange({ thresholds: [major, to] })}
      />
      <Stepper
        label="HP slots"
        value={hpSlots}
        min={Math.min(hpSlots, hp + 1)}
        max={state === 'up' ? game.slots.hp : hpSlots}
        onChange={(to) => onChange({ hpSlots: to })}
      />
      <Stepper
        label="Armor Score"
        value={armorScore}
        min={0}
        max={MOST}
        onChange={(to) => onChange({ armorScore: to, armor: Math.max(0, to - marked) })}
      />
      <Stepper
        label="Level"
        value={level}
        min={1}
        max={game.levels.most}
        onChange={(to) => onChange({ level: to })}
      />
    </div>
  );
}
