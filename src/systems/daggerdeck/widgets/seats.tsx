import type { JSX } from 'preact';
import { ToneIcon } from '../../../kit/art/icons.tsx';
import { InlineCard } from '../../../kit/art/inline-card.tsx';
import { textOf } from '../../../kit/messages/catalog.ts';
import type { Who } from '../../duality/engine/deck-moves.ts';
import type { AdjustMove } from '../engine/moves.ts';
import type { HolderView, View } from '../engine/view.ts';
import type { CoreRules } from '../../duality/engine/rules.ts';
import { limitOf, namedResource, type Resource } from '../../duality/engine/spoils.ts';
import { Track } from '../../../kit/widgets/parts/track.tsx';
import { say } from './words/index.ts';

function Backs({ count, label }: { count: number; label: string }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <span class="backs" role="img" aria-label={label}>
      {Array.from({ length: count }, () => (
        <i />
      ))}
    </span>
  );
}

function Holding({ hand, handSize, holeSize }: HolderView): JSX.Element {
  return (
    <span class="holding">
      {hand?.map((card) => <InlineCard card={card} />) ?? (
        <Backs count={handSize} label={say('handSize', { count: handSize })} />
      )}
      <span class="in-hole">
        <Backs count={holeSize} label={say('holeSize', { count: holeSize })} />
      </span>
    </span>
  );
}

interface SeatsProps {
  /** What lies open to everyone. */
  view: View;
  taken?: Who;
  onTake(who: Who | undefined): void;
}

/** Everyone at the table. A tap takes up that hand, and another puts it down. */
export function Seats({ view, taken, onTake }: SeatsProps): JSX.Element {
  const seat = (who: Who, name: string, holder: HolderView, counts: JSX.Element): JSX.Element => (
    <button
      key={who}
      type="button"
      class="seat"
      data-next={(taken === undefined && who === 0) || undefined}
      aria-pressed={who === taken}
      onClick={() => onTake(who === taken ? undefined : who)}
    >
      <b>{name}</b>
      <span class="counts">{counts}</span>
      <Holding {...holder} />
    </button>
  );
  const count = (resource: 'hope' | 'fear', amount: number): JSX.Element => (
    <span class={`tone-${resource}`}>
      <ToneIcon tone={resource} /> {say(resource === 'hope' ? 'hope' : 'fear', { amount })}
    </span>
  );
  return (
    <div class={`seats of-${view.seats.length + 1}`} role="group" aria-label={say('seats')}>
      {view.seats.map((it, at) =>
        seat(
          at,
          it.name,
          it,
          <>
            {count('hope', it.hope)}{' '}
            {it.stress > 0 && <span>{say('stress', { amount: it.stress })}</span>}
          </>,
        ),
      )}
      {seat('gm', say('gm'), view.gm, count('fear', view.fear))}
    </div>
  );
}

interface TokensProps {
  core: CoreRules;
  view: View;
  /** Gives the tracks their buttons. */
  onAdjust?(move: AdjustMove): void;
}

/** Everyone's Hope and Stress, and the GM's Fear. */
export function Tokens({ core, view, onAdjust }: TokensProps): JSX.Element {
  const track = (resource: Resource, value: number, seat?: number, owner?: string): JSX.Element => (
    <Track
      label={textOf(namedResource(resource))}
      tone={resource === 'stress' ? 'plain' : resource}
      value={value}
      max={limitOf(core, resource)}
      owner={owner}
      onNudge={onAdjust && ((by) => onAdjust({ do: 'adjust', seat, [resource]: by }))}
    />
  );
  const fear = track('fear', view.fear);
  const several = view.seats.length > 1;
  return (
    <div class={onAdjust ? 'adjustable' : 'tracks'}>
      {several && fear}
      {view.seats.map(({ name, hope, stress }, at) => (
        <>
          {several && <b class="owner">{name}</b>}
          {track('hope', hope, at, name)}
          {track('stress', stress, at, name)}
        </>
      ))}
      {!several && fear}
    </div>
  );
}
