import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reasonOf } from '../../../kit/engine/verdict.ts';
import { houseRules, type Choice, type HouseRules } from '../engine/house-rules.ts';
import { startTable, objectionToSeating } from '../engine/setup.ts';
import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import { counted } from '../../../kit/engine/words.ts';
import { choiceTitles, GamePicker, rulesFor, TwistPicker } from '../widgets/rule-picker.tsx';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { OneOf, Switch } from '../../../kit/widgets/parts/switch.tsx';
import { freshSeed } from '../../../kit/widgets/seed.ts';
import type { LoggedTable, InForce } from './logged-table.ts';
import { Players, playersOf, type Roster } from './players.tsx';
import { cardsOf, keepsCards, regrouped, seatingOf, type Cards, type Lineup } from './regroup.ts';
import { makeRulesLink } from './rules-link.ts';

const DECKS = [
  { label: 'One pack', decks: 'shared', packs: 1 },
  { label: 'Two packs', decks: 'shared', packs: 2 },
  { label: 'A deck each', decks: 'each', packs: 1 },
] as const;

const ONE_PACK: Cards = { decks: 'shared', packs: 1, gmShares: false };

interface FormProps extends InForce {
  book: RuleSet;
  label: string;
  /** Where the form starts. */
  first: { roster: Roster; cards: Cards };
  onChoice(choice: Choice): void;
  /** The buttons that end it, given what it holds and why that can't be played. */
  children(lineup: Lineup, reason?: string): ComponentChildren;
}

function summaryOf({ game }: HouseRules): string {
  const { title, hand, hole } = game;
  const hidden = hole > 0 ? ` and ${counted(hole, 'Hole card')}` : '';
  const roll = hand > 0 ? `A hand of ${hand}${hidden}. Play one, draw one.` : 'No hand. Draw two.';
  return `${title}. ${roll}`;
}

/** The rules, the players and the cards. */
function Form({ book, label, choice, rules, first, onChoice, children }: FormProps): JSX.Element {
  const [roster, setRoster] = useState(first.roster);
  const [picked, setPicked] = useState(first.cards);
  const players = playersOf(roster);
  const offered = DECKS.filter((it) => it.decks === 'shared' || players.length > 1);
  const dealing =
    offered.find((it) => it.decks === picked.decks && it.packs === picked.packs) ?? DECKS[0];
  const { decks, packs } = dealing;
  const cards = { decks, packs, gmShares: picked.gmShares && decks === 'shared' };
  const lineup = { choice, rules, players, cards };

  const twice = players.find(({ name }, at) => players.findIndex((it) => it.name === name) < at);
  const crowded = reasonOf(objectionToSeating(rules, seatingOf(lineup)));
  const picking = { book, choice, onChange: onChoice };

  return (
    <section class="seating" aria-label={label} tabIndex={-1} data-next>
      <div class="stack">
        <h2>The rules</h2>
        <GamePicker {...picking} />
        <p class="hint">{summaryOf(rules)}</p>
        <TwistPicker {...picking} />
      </div>
      <div class="stack">
        <h2>The players</h2>
        <Players roster={roster} onChange={setRoster} />
        <OneOf
          label="Cards"
          value={dealing}
          options={offered.map((value) => ({ value, label: value.label }))}
          onChange={(to) => setPicked({ ...picked, decks: to.decks, packs: to.packs })}
        />
        {decks === 'shared' && (
          <Switch on={cards.gmShares} onChange={(gmShares) => setPicked({ ...cards, gmShares })}>
            The GM draws from this deck too
          </Switch>
        )}
        {children(lineup, twice ? `Two players are called ${twice.name}.` : crowded)}
      </div>
    </section>
  );
}

interface NewTableProps {
  book: RuleSet;
  choice: Choice;
  onChoice(choice: Choice): void;
  onDeal(logged: LoggedTable): void;
}

export function NewTable({ book, choice, onChoice, onDeal }: NewTableProps): JSX.Element {
  const rules = rulesFor(book, choice);
  const deal = (lineup: Lineup): void => {
    const dealt = startTable(rules, seatingOf(lineup), freshSeed());
    if (dealt.ok) onDeal({ choice, rules, table: dealt.state, log: [] });
  };
  const first = { roster: { size: 3, typed: [] }, cards: ONE_PACK };
  return (
    <Form label="A new table" {...{ book, choice, rules, first, onChoice }}>
      {(lineup, reason) => (
        <>
          <div class="draw">
            <Action primary reason={reason} onAct={() => deal(lineup)}>
              Shuffle and deal
            </Action>
          </div>
          <a class="button quiet" href={makeRulesLink(choice)}>
            Our table’s rules, to share or print
          </a>
        </>
      )}
    </Form>
  );
}

interface RegroupProps {
  book: RuleSet;
  logged: LoggedTable;
  onChange(logged: LoggedTable): void;
  onCancel(): void;
}

/** The same form, for a table in play. Its saved rules stand until others are picked. */
export function Regroup({ book, logged, onChange, onCancel }: RegroupProps): JSX.Element {
  const { table } = logged;
  const [{ choice, rules }, setInForce] = useState<InForce>(logged);
  const onChoice = (to: Choice): void => {
    const verdict = houseRules(book, to);
    if (verdict.ok) setInForce({ choice: to, rules: verdict.rules });
  };
  const typed = table.seats.map(({ name }, from) => ({ name, from }));
  const first = { roster: { size: typed.length, typed }, cards: cardsOf(table) };
  const change = (lineup: Lineup): void => {
    const after = regrouped(logged, lineup, choiceTitles(book, choice), freshSeed());
    if (after === logged) onCancel();
    else onChange(after);
  };
  return (
    <Form label="Change the table" {...{ book, choice, rules, first, onChoice }}>
      {(lineup, reason) => (
        <>
          <p class="hint" aria-live="polite">
            {keepsCards(logged, lineup)
              ? 'Hands, Hope, Stress and Fear stay as they are.'
              : 'All the cards will be shuffled afresh. Hope, Stress and Fear stay as they are.'}
          </p>
          <div class="draw">
            <Action primary reason={reason} onAct={() => change(lineup)}>
              Change and play on
            </Action>
          </div>
          <button type="button" class="button quiet" onClick={onCancel}>
            Leave it as it was
          </button>
        </>
      )}
    </Form>
  );
}
