import type { JSX } from 'preact';
import { Stars } from '../../../kit/art/icons.tsx';
import {
  daggerdeckGames,
  houseRules,
  twistsFor,
  type Choice,
  type HouseRules,
} from '../engine/house-rules.ts';
import { byId, type RuleSet } from '../../../kit/engine/rule-set.ts';
import { OneOf, Switch } from '../../../kit/widgets/parts/switch.tsx';
import { say } from './words/index.ts';

interface PickerProps {
  book: RuleSet;
  choice: Choice;
  onChange(choice: Choice): void;
}

/** For a choice that the book or these pickers made, which is always a legal one. */
export function rulesFor(book: RuleSet, choice: Choice): HouseRules {
  const verdict = houseRules(book, choice);
  if (!verdict.ok) throw new RangeError(verdict.reason);
  return verdict.rules;
}

/** Drops the twists that the game doesn't have, and then the options of twists that are off. */
function trimmed(book: RuleSet, { game, twists = [], options = [] }: Choice): Choice {
  const on = twistsFor(book, game).filter((twist) => twists.includes(twist.id));
  return {
    game,
    twists: on.map((twist) => twist.id),
    options: options.filter((option) => on.some((twist) => byId(twist.options, option))),
  };
}

/** The game's label, and the title of each twist and option that is on. */
export function choiceTitles(book: RuleSet, { game, twists = [], options = [] }: Choice): string[] {
  const titles = twists.flatMap((id) => {
    const twist = byId(book.twists, id);
    const varied = options.flatMap((option) => byId(twist?.options ?? {}, option)?.title ?? []);
    return [twist?.title ?? id, ...varied];
  });
  return [byId(book.games, game)?.label ?? game, ...titles];
}

export function GamePicker({ book, choice, onChange }: PickerProps): JSX.Element | null {
  const games = daggerdeckGames(book);
  if (games.length < 2) return null;
  return (
    <OneOf
      label={say('game')}
      value={choice.game}
      options={games.map(({ id, label }) => ({ value: id, label }))}
      onChange={(game) => onChange(trimmed(book, { ...choice, game }))}
    />
  );
}

export function TwistPicker({ book, choice, onChange }: PickerProps): JSX.Element {
  const toggle = (key: 'twists' | 'options', id: string, label: JSX.Element): JSX.Element => {
    const ids = choice[key] ?? [];
    const on = ids.includes(id);
    const toggled = { ...choice, [key]: on ? ids.filter((it) => it !== id) : [...ids, id] };
    const verdict = houseRules(book, on ? choice : toggled);
    return (
      <Switch
        key={`${key} ${id}`}
        on={on}
        reason={verdict.ok ? undefined : verdict.reason}
        onChange={() => onChange(trimmed(book, toggled))}
      >
        {label}
      </Switch>
    );
  };
  const twists = twistsFor(book, choice.game);
  if (twists.length === 0) return <p class="hint">{say('noTwists')}</p>;
  return (
    <div role="group" aria-label={say('twists')}>
      {twists.map(({ id, title, stars, options }) => (
        <>
          {toggle(
            'twists',
            id,
            <>
              {title} <Stars count={stars} />
            </>,
          )}
          {choice.twists?.includes(id) && (
            <div class="options">
              {Object.entries(options).map(([key, it]) => toggle('options', key, <>{it.title}</>))}
            </div>
          )}
        </>
      ))}
    </div>
  );
}
