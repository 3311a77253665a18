import { cardName } from '../../../kit/engine/card-names.ts';
import { without, type Card } from '../../../kit/engine/cards.ts';
import { byId } from '../../../kit/engine/rule-set.ts';
import { refusal, type Played, type Refusal } from '../../../kit/engine/verdict.ts';
import { Impossible, type Facts, type Player } from '../../../kit/examples/player.ts';
import { suggest } from '../../../kit/input/suggest.ts';
import { valueAt } from '../../../kit/input/yaml.ts';
import { cardsOf, drawsOf, inputsOf, type NamedRoll } from '../engine/named-roll.ts';
import { objectionTo, play, startTable, type Event, type Table } from '../engine/play.ts';
import { sumOf } from '../engine/pool.ts';
import { shuffled, withOnTop, type Take } from '../engine/retake.ts';
import { tell } from '../engine/tell.ts';
import { isOnlyKind, noSuchInput } from '../lookup.ts';
import { asListed } from './faces.ts';
import { rollsExample, type RollsExample, type RollStep } from './schema.ts';

interface State {
  rolls: Record<string, NamedRoll>;
  /** By id, since each roll has a deck of its own. */
  tables: Map<string, Table>;
  seed: number;
}

function seatOf({ rolls, tables, seed }: State, { of }: RollStep): [NamedRoll, Table] {
  const roll = byId(rolls, of);
  if (!roll)
    throw new Impossible(['of'], `The book has no roll "${of}".`, suggest(of, Object.keys(rolls)));
  return [roll, tables.get(of) ?? startTable(roll, {}, seed).state];
}

function stacked(roll: NamedRoll, table: Table, cards: Card[], draws: number): Table {
  const impossible = (message: string, fix: string): never => {
    throw new Impossible(['cards'], message, fix);
  };
  if (cards.length !== draws) {
    impossible(
      `Too ${cards.length < draws ? 'few' : 'many'} cards: "cards" lists ${cards.length || 'none'}, and this roll draws ${draws || 'none'}.`,
      draws > 0 ? 'List them in the order drawn, like cards: QS 4H.' : 'Remove "cards".',
    );
  }
  const lacking = (among: Card[]): string | undefined => {
    const card = cards.find((_, at) => !without(among, cards.slice(0, at + 1)));
    return card && `${cardName(card)} (${card})`;
  };
  const stranger = lacking(cardsOf(roll.deck));
  if (stranger)
    impossible(
      `The ${stranger} is named more often than this deck holds it.`,
      'Name another card.',
    );
  return (
    withOnTop(table, cards) ??
    impossible(
      `The ${lacking(table.deck)} was drawn in an earlier step, and is in the discards.`,
      'Name another card, or give this step "shuffle: true".',
    )
  );
}

function playStep(state: State, step: RollStep): (Played<State, Event> & { take: Take }) | Refusal {
  const [roll, table] = seatOf(state, step);
  const { of, cards = [], shuffle } = step;
  const stray = noSuchInput(roll, Object.keys(step.with ?? {}));
  if (stray) throw new Impossible(['with', stray.name], stray.message, stray.fix);
  const objection = objectionTo(roll, step.with);
  if (objection) return refusal(objection);

  const inputs = inputsOf(roll, step.with);
  const ready = stacked(
    roll,
    shuffle ? shuffled(table) : table,
    cards,
    sumOf(drawsOf(roll, inputs)),
  );
  const listed = asListed(step.dice ?? '');
  const verdict = play(roll, ready, { with: inputs }, listed.thrower);
  if (!verdict.ok) return verdict;
  return {
    ...verdict,
    state: { ...state, tables: new Map(state.tables).set(of, verdict.state) },
    take: { of, with: inputs, faces: listed.finish(), cards, shuffle },
  };
}

function factsOf(roll: NamedRoll, events: readonly Event[]): Facts {
  const made = events.find((it) => it.type === 'rolled');
  return {
    total: made?.total,
    outcome: made && roll.outcomes[made.outcome]?.name,
    also: made?.also.flatMap((at) => roll.also[at]?.name ?? []),
  };
}

function takesOf(start: State, steps: readonly RollStep[]): Take[] {
  let state = start;
  try {
    return steps.flatMap((step) => {
      const verdict = playStep(state, step);
      if (verdict.ok) state = verdict.state;
      return verdict.ok ? verdict.take : [];
    });
  } catch (fault) {
    // It is reported when its step is checked, with that step's line.
    if (fault instanceof Impossible) return [];
    throw fault;
  }
}

export const rollsPlayer: Player<RollsExample, State> = {
  schema: rollsExample,

  claims(written, rules) {
    if (valueAt(written, ['game']) !== undefined) return false;
    const steps = valueAt(written, ['steps']);
    const namesRoll = Array.isArray(steps) && steps.some((it) => valueAt(it, ['of']) !== undefined);
    return namesRoll || isOnlyKind(rules);
  },

  start(_, { rolls = {} }, seed) {
    return { rolls, tables: new Map(), seed };
  },

  play(state, step) {
    const [roll, table] = seatOf(state, step);
    const verdict = playStep(state, step);
    if (!verdict.ok) return verdict;
    const { events } = verdict;
    return {
      ok: true,
      state: verdict.state,
      facts: factsOf(roll, events),
      telling: tell(roll, table, events),
    };
  },

  facts(state, step) {
    const [, { deck, discard }] = seatOf(state, step);
    return { 'deck-size': deck.length, 'discard-size': discard.length };
  },

  held() {
    return [];
  },

  live(start, { steps }) {
    const takes = takesOf(start, steps);
    const rolls = Object.values(start.rolls).filter(({ id }) => takes.some((it) => it.of === id));
    return takes.length > 0 ? { script: 'rolls', props: { rolls, takes } } : undefined;
  },
};
