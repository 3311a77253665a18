import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HandOfFourGame } from '../engine/rules.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { SPECIALTIES, type Cast } from './encounters.ts';
import { say } from './words/index.ts';

const MOST_OF_A_KIND = 4;

interface CastFieldsProps {
  game: HandOfFourGame;
  cast: Cast;
  onCast(cast: Cast): void;
}

export function CastFields({ game, cast, onCast }: CastFieldsProps): JSX.Element {
  const [draft, setDraft] = useState(cast);
  const alone = Object.values(draft.foes).every((count) => count === 0);
  return (
    <>
      <div class="row">
        <Stepper
          label={say('characters')}
          value={draft.party}
          min={1}
          max={SPECIALTIES.length}
          onChange={(party) => setDraft({ ...draft, party })}
        />
        {Object.entries(draft.foes).map(([kind, count]) => (
          <Stepper
            label={say('foeKind', { kind, peril: game.peril.foes[kind] ?? 0 })}
            value={count}
            min={0}
            max={MOST_OF_A_KIND}
            onChange={(value) => setDraft({ ...draft, foes: { ...draft.foes, [kind]: value } })}
          />
        ))}
      </div>
      <Action reason={alone && say('needsFoe')} onAct={() => onCast(draft)}>
        {say('startWithCast')}
      </Action>
    </>
  );
}
