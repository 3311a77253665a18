import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Choice, HouseRules } from '../../engine/daggerdeck/house-rules.ts';
import { startTable, whyNotSeating } from '../../engine/daggerdeck/setup.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { counted } from '../../engine/words.ts';
import { GamePicker, rulesFor, TwistPicker } from '../widgets/daggerdeck/rule-picker.tsx';
import { Action } from '../widgets/parts/action.tsx';
import { OneOf, Switch } from '../widgets/parts/switch.tsx';
import { freshSeed } from '../widgets/seed.ts';
import { MOST_SEATS, type Evening } from './evening.ts';
import { makeRulesLink } from './rules-link.ts';

const LONGEST_NAME = 24;

const DECKS = {
  one: { label: 'One pack', decks: 'shared', packs: 1 },
  two: { label: 'Two packs', decks: 'shared', packs: 2 },
  each: { label: 'A deck each', decks: 'each', packs: 1 },
} as const;

type Decks = keyof typeof DECKS;

interface SeatingProps {
  book: RuleSet;
  choice: Choice;
  onChoice(choice: Choice): void;
  onDeal(evening: Evening): void;
}

function summaryOf({ game }: HouseRules): string {
  const { title, hand, hole } = game;
  const hidden = hole > 0 ? ` and ${counted(hole, 'Hole card')}` : '';
  const roll = hand > 0 ? `A hand of ${hand}${hidden}. Play one, draw one.` : 'No hand. Draw two.';
  return `${title}. ${roll}`;
}

/** Setting up: the rules, the players and the cards. */
export function Seating({ book, choice, onChoice, onDeal }: SeatingProps): JSX.Element {
  const [size, setSize] = useState(3);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const [decks, setDecks] = useState<Decks>('one');
  const [gmShares, setGmShares] = useState(false);
  const rules = rulesFor(book, choice);
  const names = Array.from({ length: size }, (_, at) => typed[at]?.trim() || `Player ${at + 1}`);
  const offered = (Object.keys(DECKS) as Decks[]).filter((it) => it !== 'each' || size > 1);
  const dealing = offered.includes(decks) ? decks : 'one';
  const seating = { ...DECKS[dealing], names, gmShares: gmShares && dealing !== 'each' };

  const twice = names.find((name, at) => names.indexOf(name) < at);
  const crowded = whyNotSeating(rules, seating);
  const deal = (): void => {
    const dealt = startTable(rules, seating, freshSeed());
    if (dealt.ok) onDeal({ choice, rules, table: dealt.state, log: [] });
  };
  const picking = { book, choice, onChange: onChoice };

  return (
    <section class="seating" aria-label="A new table">
      <div class="stack">
        <h2>The rules</h2>
        <GamePicker {...picking} />
        <p class="hint">{summaryOf(rules)}</p>
        <TwistPicker {...picking} />
      </div>
      <div class="stack">
        <h2>The players</h2>
        <OneOf
          label="How many, not counting the GM"
          value={size}
          options={Array.from({ length: MOST_SEATS }, (_, at) => ({
            value: at + 1,
            label: at + 1,
          }))}
          onChange={setSize}
        />
        <div class="names">
          {names.map((_, at) => (
            <label key={at} class="field">
              <span class="visually-hidden">Name of player {at + 1}</span>
              <input
                type="text"
                autocomplete="off"
                maxLength={LONGEST_NAME}
                placeholder={`Player ${at + 1}`}
                value={typed[at] ?? ''}
                onInput={({ currentTarget }) => setTyped({ ...typed, [at]: currentTarget.value })}
              />
            </label>
          ))}
        </div>
        <OneOf
          label="Cards"
          value={dealing}
          options={offered.map((value) => ({ value, label: DECKS[value].label }))}
          onChange={setDecks}
        />
        {dealing !== 'each' && (
          <Switch on={gmShares} onChange={setGmShares}>
            The GM draws from this deck too
          </Switch>
        )}
        <div class="draw">
          <Action
            primary
            reason={twice ? `Two players are called ${twice}.` : crowded}
            onAct={deal}
          >
            Shuffle and deal
          </Action>
        </div>
        <a class="button quiet" href={makeRulesLink(choice)}>
          Our table’s rules, to share or print
        </a>
      </div>
    </section>
  );
}
