import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HandOfFourGame } from '../engine/rules.ts';
import { capitalized } from '../../../kit/engine/words.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { CHARACTERS, type Cast } from './scenes.ts';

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
          label="Characters"
          value={draft.party}
          min={1}
          max={CHARACTERS.length}
          onChange={(party) => setDraft({ ...draft, party })}
        />
        {Object.entries(draft.foes).map(([kind, count]) => (
          <Stepper
            label={`${capitalized(kind)} (peril ${game.peril.foes[kind]})`}
            value={count}
            min={0}
            max={MOST_OF_A_KIND}
            onChange={(value) => setDraft({ ...draft, foes: { ...draft.foes, [kind]: value } })}
          />
        ))}
      </div>
      <Action reason={alone && 'A fight needs a foe.'} onAct={() => onCast(draft)}>
        Start over with these
      </Action>
    </>
  );
}
