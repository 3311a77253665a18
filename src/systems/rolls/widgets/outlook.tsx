import Fraction from 'fraction.js';
import type { ComponentChildren, JSX } from 'preact';
import { percentText } from '../../../kit/odds/figures.ts';
import { Chance } from '../../../kit/widgets/parts/chance.tsx';
import { bandText } from '../notation/band-text.ts';
import { useForecast, type Question } from './forecast.ts';
import { say } from './words/index.ts';

function Row(props: { label: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <tr>
      <th scope="row">{props.label}</th>
      <td>{props.children ?? '…'}</td>
    </tr>
  );
}

/** The chance of each outcome. A roll that has none gives its average and its usual range. */
export function Outlook(question: Question): JSX.Element {
  const { roll } = question;
  const { forecast, stale } = useForecast(question);
  const samples = forecast?.samples;
  const rough = (value: string): string => (samples ? say('about', { value }) : value);
  return (
    <div class="outlook" aria-busy={stale}>
      <table>
        <caption class="label">{say('odds', { cards: roll.cards.length > 0 })}</caption>
        <tbody>
          {[...roll.outcomes, ...roll.also].map(({ name, band, tone = 'plain' }, at) => {
            const counted = forecast?.chances[at];
            const chance = counted === undefined ? undefined : new Fraction(counted);
            const label = (
              <span class={`share tone-${tone}`} style={{ '--share': chance?.valueOf() ?? 0 }}>
                {at < roll.outcomes.length ? name : say('also', { name })}{' '}
                {band && <small>{bandText(band)}</small>}
              </span>
            );
            return (
              <Row label={label}>
                {chance && (samples ? rough(percentText(chance, 0)) : <Chance chance={chance} />)}
              </Row>
            );
          })}
          {roll.outcomes.length === 0 && (
            <>
              <Row label={say('average')}>{forecast && rough(forecast.average)}</Row>
              <Row label={say('usual')}>{forecast && rough(bandText(forecast.usual))}</Row>
            </>
          )}
        </tbody>
      </table>
      {samples && <p class="hint">{say('estimate', { samples })}</p>}
    </div>
  );
}
