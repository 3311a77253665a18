import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ToneIcon } from '../../art/icons.tsx';
import type { Tone } from '../../engine/tones.ts';
import { say } from '../words/index.ts';

const KEY = 'daggerdeck:odds';
const CHANGED = 'dd-odds';

/** The page holds the setting too, since storage may be blocked and scripts share no module. */
function oddsShown(): boolean {
  const onPage = document.documentElement.dataset['odds'];
  try {
    return (onPage ?? localStorage.getItem(KEY)) !== 'hidden';
  } catch {
    return true;
  }
}

function showOdds(shown: boolean): void {
  const setting = shown ? 'shown' : 'hidden';
  document.documentElement.dataset['odds'] = setting;
  dispatchEvent(new Event(CHANGED));
  try {
    localStorage.setItem(KEY, setting);
  } catch {
    // It then lasts as long as the page.
  }
}

/** One setting for every widget of the site. */
export function useOddsShown(): boolean {
  const [shown, setShown] = useState(oddsShown);
  useEffect(() => {
    const follow = (): void => setShown(oddsShown());
    addEventListener(CHANGED, follow);
    return () => removeEventListener(CHANGED, follow);
  }, []);
  return shown;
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
      <button type="button" class="button quiet" onClick={() => showOdds(!shown)}>
        {say('toggleOdds', { shown })}
      </button>
    </div>
  );
}
