import type { JSX } from 'preact';
import { ToneIcon } from '../../art/icons.tsx';
import type { Tone } from '../../engine/tones.ts';
import { siteSetting } from '../site-setting.ts';
import { say } from '../words/index.ts';
import { useSetting } from './setting.ts';

const HIDDEN = siteSetting('odds', { on: 'hidden', off: 'shown' });

/** One setting for every widget of the site. */
export function useOddsShown(): boolean {
  return !useSetting(HIDDEN);
}

/** What the icons of `<Chances>` mean, and the button that hides the odds. */
export function OddsKey(props: { of: readonly { label: string; tone: Tone }[] }): JSX.Element {
  const shown = useOddsShown();
  return (
    <div class="odds-key">
      {shown &&
        props.of.map(({ label, tone }) => (
          <span>
            <ToneIcon tone={tone} /> {label}
          </span>
        ))}
      <button type="button" class="button quiet" onClick={() => HIDDEN.set(shown)}>
        {say('toggleOdds', { shown })}
      </button>
    </div>
  );
}
