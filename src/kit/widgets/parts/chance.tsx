import type Fraction from 'fraction.js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ToneIcon } from '../../art/icons.tsx';
import type { Tone } from '../../engine/tones.ts';
import { fractionText, percentText } from '../../odds/figures.ts';
import { useOddsShown } from './odds-setting.tsx';
import { say } from '../words/index.ts';

export interface Figure {
  label: string;
  tone: Tone;
  /** Absent while it is being counted. */
  chance?: Fraction;
}

/** One chance, which shows its fraction on a tap. */
export function Chance({ chance }: { chance: Fraction }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <button type="button" class="one-chance" aria-expanded={open} onClick={() => setOpen(!open)}>
      <span>{percentText(chance)}</span>
      {open && <small>{fractionText(chance)}</small>}
    </button>
  );
}

/** The odds of one move, unless the reader hides them. A tap shows their fractions. */
export function Chances({ figures }: { figures: readonly Figure[] }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (!useOddsShown()) return null;
  return (
    <>
      <button
        type="button"
        class="chances"
        aria-expanded={open}
        aria-busy={figures.some((it) => !it.chance)}
        onClick={({ currentTarget }) => {
          // Safari gives a tapped button no focus, and then no blur would close it.
          currentTarget.focus();
          setOpen(!open);
        }}
        onBlur={() => setOpen(false)}
        onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
      >
        {figures.map(({ label, tone, chance }) => (
          <span class={`tone-${tone}`}>
            <ToneIcon tone={tone} />
            <span class="visually-hidden">{label} </span>
            {chance ? percentText(chance, 0) : '…'}
          </span>
        ))}
      </button>
      <span aria-live="polite">
        {open && (
          <span class="fractions">
            {figures.map(({ label, chance }) => (
              <span>
                {say.rich('exactChance', {
                  label,
                  fraction: chance ? fractionText(chance) : '',
                  percent: chance ? percentText(chance) : '',
                  b: (text) => <b>{text}</b>,
                })}
              </span>
            ))}
          </span>
        )}
      </span>
    </>
  );
}
