import { listed } from '../../../kit/input/english.ts';
import { thrownIn, type Event } from '../engine/events.ts';
import { thresholdsOf } from '../engine/harm.ts';
import { circumstancesOf, type Move } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import { tierOf, type DiceRules } from '../engine/rules.ts';
import { characterAt, CONDITIONS, conditionsOf, type Table } from '../engine/table.ts';
import { tell } from '../engine/tell.ts';
import { gameOf } from '../../../kit/engine/rule-set.ts';
import { rollOdds } from '../odds/chances.ts';
import { oddsFacts } from '../../duality/examples/fields.ts';
import { Impossible, type Facts, type Player } from '../../../kit/examples/player.ts';
import { unstack } from '../../../kit/examples/stacking.ts';
import { diceExample, type DiceExample, type DiceStep } from './schema.ts';
import { tableOf } from './setup.ts';
import { moveOf, subjectOf } from './steps.ts';

interface State {
  rules: DiceRules;
  table: Table;
}

function facesOf(step: DiceStep): number[] | undefined {
  return 'dice' in step ? step.dice : undefined;
}

/** A step names every die that it rolls, unless it asks only for odds. */
function checkFaces({ source }: Table, step: DiceStep, events: readonly Event[]): void {
  const faces = facesOf(step);
  if (source === 'cards') {
    if (!faces) return;
    throw new Impossible(['dice'], 'This example draws cards.', 'Name them in "deck" instead.');
  }
  if (!faces && Object.keys(step.expect ?? {}).join() === 'odds') return;
  const thrown = events.flatMap(thrownIn);
  const needed = listed(thrown.map(({ sides }) => `a d${sides}`)) || 'no dice';
  const given = faces?.length ?? 0;
  if (given !== thrown.length) {
    const message = `This step rolls ${needed}, and "dice" names ${given}.`;
    const fix = thrown.length > 0 ? 'List one face for each, in that order.' : 'Remove "dice".';
    throw new Impossible(faces ? ['dice'] : [], message, fix);
  }
  for (const [at, { sides, face }] of thrown.entries()) {
    if (face >= 1 && face <= sides) continue;
    const fix = `Make it 1 to ${sides}. In order, this step rolls ${needed}.`;
    throw new Impossible(['dice', at], `A d${sides} can't show ${face}.`, fix);
  }
}

function factsOf(event: Event): Facts {
  switch (event.type) {
    case 'rolled':
      return event.taken ? { ...event.roll.outcome } : {};
    case 'attacked':
      return { total: event.total, hit: event.hit, critical: event.critical };
    case 'threw':
      return { total: event.total };
    case 'risked':
      return { with: event.pair.with };
    case 'blazed':
      return { with: 'critical', success: true };
    default:
      return {};
  }
}

function oddsOf({ rules, table }: State, step: DiceStep, move: Move): Facts {
  if (move.do !== 'roll' || !step.expect?.['odds']) return {};
  return oddsFacts(rollOdds(rules, table, circumstancesOf(move)), move.difficulty);
}

export const dicePlayer: Player<DiceExample, State> = {
  schema: diceExample,

  start(example, ruleSet, seed) {
    const rules = { core: ruleSet.core, game: gameOf(ruleSet, example.game, 'duality-dice') };
    return { rules, table: tableOf(rules, example, seed) };
  },

  play(state, step) {
    const { rules, table } = state;
    const move = moveOf(table, step);
    const stacked = 'shuffled' in step ? step.shuffled : undefined;
    const verdict = play(rules, { ...table, stacked, loaded: facesOf(step) }, move);
    if (!verdict.ok) return verdict;
    const { events } = verdict;
    checkFaces(table, step, events);
    unstack(verdict.state, ['shuffled']);
    return {
      ok: true,
      state: { rules, table: verdict.state },
      facts: Object.assign(oddsOf(state, step, move), ...events.map(factsOf)) as Facts,
      telling: tell(rules, table, events),
    };
  },

  facts({ rules: { game }, table }, step) {
    const character = characterAt(table, subjectOf(table, step));
    const { hope, stress, scars, level, state } = character;
    const [major, severe] = thresholdsOf(game, character);
    const conditions = conditionsOf(character);
    return {
      ...{ hope, stress, scars, level, state, major, severe },
      ...Object.fromEntries(CONDITIONS.map((it) => [it, conditions.includes(it)])),
      fear: table.fear,
      tier: tierOf(game, level),
      'hp-marked': character.hp,
      'armor-slots': character.armor,
      'deck-size': table.deck.length,
      'discard-size': table.discard.length,
    };
  },

  held() {
    return [];
  },

  live({ table }, { game, steps }) {
    try {
      const offered = steps.map((step) => ({ move: moveOf(table, step), dice: facesOf(step) }));
      return { script: 'duality-dice', props: { game, table, steps: offered } };
    } catch (fault) {
      // Playing the step reports it, at its own line.
      if (fault instanceof Impossible) return undefined;
      throw fault;
    }
  },
};
