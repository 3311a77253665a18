import { restartCount } from '../engine/combat.ts';
import { initiativeOf, whoseTurn } from '../engine/count.ts';
import type { Event } from '../engine/events.ts';
import { play } from '../engine/play.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { copyTable, holderOf, isFoe, type Table } from '../engine/table.ts';
import { heldSpreads, tell } from '../engine/tell.ts';
import { gameOf } from '../../../kit/engine/rule-set.ts';
import { Impossible, type Facts, type Player } from '../../../kit/examples/player.ts';
import { unstack } from '../../../kit/examples/stacking.ts';
import { handOfFourExample, type HandOfFourExample, type HandOfFourStep } from './schema.ts';
import { tableOf } from './setup.ts';
import { creatureNamed, firstOf, LONE_FOE, moveOf, targetOf } from './steps.ts';

interface State {
  game: HandOfFourGame;
  table: Table;
  /** A fight that gives only `peril` shows single plays, in any order, and keeps no count. */
  keepsCount?: boolean;
}

/** The creature that a step names, and the character and foe that its other keys speak of. */
function castOf(table: Table, step: HandOfFourStep): { by: number; seat: number; foe: number } {
  const by = creatureNamed(table, step.by, ['by']);
  return isFoe(table, by)
    ? { by, seat: firstOf(table, 'player'), foe: by }
    : { by, seat: by, foe: firstOf(table, 'gm') };
}

function factsOfEvents(events: readonly Event[]): Facts {
  const judged = events.find((it) => it.type === 'played' || it.type === 'flipped');
  if (!judged) return {};
  const { total, success, exact, boon, mishap } = judged.result;
  const damage = events.find((it) => it.type === 'damaged')?.amount ?? 0;
  return { total, success, exact, boon, mishap, damage };
}

function nextName(table: Table): string {
  const who = whoseTurn(table);
  if (who === undefined) return 'nobody';
  const name = table.fight?.creatures[who]?.name;
  return name === LONE_FOE ? 'gm' : name || 'player';
}

/** A widget opens an example after its opening moves, where the first choice is made. */
function opening({ game, table }: State, example: HandOfFourExample): Table {
  let opened = withShuffles(table, example);
  for (const step of example.steps) {
    if (step.do !== 'start-combat' && step.do !== 'start-chase') break;
    try {
      const verdict = play(game, opened, moveOf(opened, step));
      if (verdict.ok) opened = verdict.state;
    } catch (fault) {
      // Playing the step reports this, with its line.
      if (!(fault instanceof Impossible)) throw fault;
    }
  }
  return opened;
}

/** Each deck keeps the cards that the steps want on top, for whenever it is shuffled. */
function withShuffles(table: Table, { steps }: HandOfFourExample): Table {
  const copy = copyTable(table);
  for (const step of steps) {
    const seat = copy.seats.find(({ name }) => name === step.by) ?? copy.seats[0];
    if (seat && step.shuffled) seat.stacked = [...(seat.stacked ?? []), ...step.shuffled];
    if (step['gm-shuffled']) copy.gm.stacked = [...(copy.gm.stacked ?? []), ...step['gm-shuffled']];
  }
  return copy;
}

export const handOfFourPlayer: Player<HandOfFourExample, State> = {
  schema: handOfFourExample,

  start(example, rules, seed) {
    const game = gameOf(rules, example.game, 'hand-of-four');
    return { game, table: tableOf(game, example, seed) };
  },

  play({ game, table, keepsCount }, step) {
    const { seat } = castOf(table, step);
    const stacked = copyTable(table);
    holderOf(stacked, seat).stacked = step.shuffled;
    stacked.gm.stacked = step['gm-shuffled'];
    if (stacked.fight && !keepsCount) restartCount(stacked.fight);
    const verdict = play(game, stacked, moveOf(table, step));
    if (!verdict.ok) return verdict;
    unstack(holderOf(verdict.state, seat), ['shuffled']);
    unstack(verdict.state.gm, ['gm-shuffled']);
    return {
      ok: true,
      state: {
        game,
        table: verdict.state,
        keepsCount: step.do === 'start-combat' ? step.foes !== undefined : keepsCount,
      },
      facts: factsOfEvents(verdict.events),
      telling: tell(game, table, verdict.events, { showsHands: true }),
    };
  },

  facts({ table }, step) {
    // The step that ends a fight may name a foe, who is no longer there.
    const named = table.fight || table.seats.some(({ name }) => name === step.by);
    const { by, seat, foe } = castOf(
      table,
      named || step.do !== 'end-combat' ? step : { do: step.do },
    );
    const { hand, deck, discard } = holderOf(table, seat);
    const creature = table.fight?.creatures[by];
    const aimed = table.fight && (step.do === 'attack' || step.do === 'act');
    return {
      hand,
      'deck-size': deck.length,
      'discard-size': discard.length,
      'hole-size': 0,
      'gm-hand-size': table.gm.hand.length,
      initiative: initiativeOf(table, seat),
      'gm-initiative': initiativeOf(table, foe),
      'target-initiative': aimed
        ? initiativeOf(table, targetOf(table, by, step.against))
        : undefined,
      successes: table.chase?.successes,
      zone: creature && table.fight?.zones[creature.zone],
      engaged: creature && creature.engagedBy.length > 0,
      next: table.fight && nextName(table),
    };
  },

  held({ table }, step) {
    return heldSpreads(table, castOf(table, step).by);
  },

  live(start, example) {
    // The GM's flips use no hand that a reader could play.
    if (example.steps.every((step) => step.do === 'flip')) return undefined;
    const first = example.steps.find((step) => step.do === 'check');
    const ask = first && { target: first.target, suit: first.suit, royal: first.royal };
    const props = { game: example.game, table: opening(start, example), ask };
    return { script: 'hand-of-four', props };
  },
};
