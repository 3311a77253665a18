import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reasonOf } from '../../../kit/engine/verdict.ts';
import { houseRules, type Choice, type HouseRules } from '../engine/house-rules.ts';
import { startTable, objectionToSeating } from '../engine/setup.ts';
import type { RuleSet } from '../../../kit/engine/rule-set.ts';
import { choiceTitles, GamePicker, rulesFor, TwistPicker } from '../widgets/rule-picker.tsx';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { OneOf, Switch } from '../../../kit/widgets/parts/switch.tsx';
import { freshSeed } from '../../../kit/widgets/seed.ts';
import type { LoggedTable, InForce } from './logged-table.ts';
import { Players, playersOf, whyNotNames, type Roster } from './players.tsx';
import { cardsOf, keepsCards, regrouped, seatingOf, type Cards, type Lineup } from './regroup.ts';
import { makeRulesLink } from './rules-link.ts';
import { say } from './words/index.ts';

const DECKS = [
  { label: 'onePack', decks: 'shared', packs: 1 },
  { label: 'twoPacks', decks: 'shared', packs: 2 },
  { label: 'deckEach', decks: 'each', packs: 1 },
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
  return say('summary', { title, hand, hole });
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

  const crowded = reasonOf(objectionToSeating(rules, seatingOf(lineup)));
  const picking = { book, choice, onChange: onChoice };

  return (
    <section class="seating" aria-label={label} tabIndex={-1} data-next>
      <div class="stack">
        <h2>{say('theRules')}</h2>
        <GamePicker {...picking} />
        <p class="hint">{summaryOf(rules)}</p>
        <TwistPicker {...picking} />
      </div>
      <div class="stack">
        <h2>{say('thePlayers')}</h2>
        <Players roster={roster} onChange={setRoster} />
        <OneOf
          label={say('cards')}
          value={dealing}
          options={offered.map((value) => ({ value, label: say(value.label) }))}
          onChange={(to) => setPicked({ ...picked, decks: to.decks, packs: to.packs })}
        />
        {decks === 'shared' && (
          <Switch on={cards.gmShares} onChange={(gmShares) => setPicked({ ...cards, gmShares })}>
            {say('gmShares')}
          </Switch>
        )}
        {children(lineup, whyNotNames(players) ?? crowded)}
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
    <Form label={say('newTable')} {...{ book, choice, rules, first, onChoice }}>
      {(lineup, reason) => (
        <>
          <div class="draw">
            <Action primary reason={reason} onAct={() => deal(lineup)}>
              {say('deal')}
            </Action>
          </div>
          <a class="button quiet" href={makeRulesLink(choice)}>
            {say('shareRules')}
          </a>
        </>
      )}
    </Form>
  );
}

interface RegroupProps {
  book: RuleSet;
  logged: LoggedTable;
  /** The rules of a link, which the form then starts from. */
  wanted?: Choice;
  onChange(logged: LoggedTable): void;
  onCancel(): void;
}

/** The same form, for a table in play. Its saved rules stand until others are picked. */
export function Regroup({ book, logged, wanted, onChange, onCancel }: RegroupProps): JSX.Element {
  const { table } = logged;
  const [{ choice, rules }, setInForce] = useState<InForce>(() =>
    wanted ? { choice: wanted, rules: rulesFor(book, wanted) } : logged,
  );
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
    <Form label={say('changeTable')} {...{ book, choice, rules, first, onChoice }}>
      {(lineup, reason) => (
        <>
          <p class="hint" aria-live="polite">
            {say(keepsCards(logged, lineup) ? 'handsStay' : 'willShuffle')}
          </p>
          <div class="draw">
            <Action primary reason={reason} onAct={() => change(lineup)}>
              {say('change')}
            </Action>
          </div>
          <button type="button" class="button quiet" onClick={onCancel}>
            {say('noChange')}
          </button>
        </>
      )}
    </Form>
  );
}
