import type { JSX } from 'preact';
import type { Tone } from '../../../kit/engine/tones.ts';
import { textOf } from '../../../kit/messages/catalog.ts';
import { namedTrack } from '../engine/names.ts';
import type { DiceRules } from '../engine/rules.ts';
import {
  amountOn,
  characterAt,
  SOURCES,
  topOf,
  type Source,
  type Table,
  type Track as TrackName,
} from '../engine/table.ts';
import { OneOf } from '../../../kit/widgets/parts/switch.tsx';
import { Track } from '../../../kit/widgets/parts/track.tsx';
import { say } from './words/index.ts';

const TONES: Partial<Record<TrackName, Tone>> = { hope: 'hope', fear: 'fear', hp: 'bad' };

/** The first character's tracks, and the GM's Fear. */
export function Gauges(props: { rules: DiceRules; table: Table; of: TrackName[] }): JSX.Element {
  const { rules, table } = props;
  return (
    <div class="tracks">
      {props.of.map((track) => (
        <Track
          label={textOf(namedTrack(track))}
          tone={TONES[track] ?? 'plain'}
          value={amountOn(table, 0, track)}
          max={topOf(rules, characterAt(table), track)}
        />
      ))}
    </div>
  );
}

export function SourceChoice(props: { value: Source; onChange(to: Source): void }): JSX.Element {
  const options = SOURCES.map((value) => ({ value, label: say('source', { source: value }) }));
  return <OneOf label={say('rollWith')} options={options} {...props} />;
}
