import { CARD_DICE } from '../../../kit/engine/card-dice.ts';
import { whyNotCircumstances } from '../../duality/engine/circumstances.ts';
import { capitalized, counted, listed } from '../../../kit/engine/words.ts';
import { MOST_DICE } from '../../duality/engine/deck-moves.ts';
import { chargesOf } from './costs.ts';
import {
  ADJUSTED,
  circumstancesOf,
  type AdjustMove,
  type DiceMove,
  type Move,
  type RestMove,
  type RollMove,
  type TagTeamMove,
} from './moves.ts';
import type { DiceRules } from './rules.ts';
import { amountOn, characterAt, STATES, TRACK_NAMES, type Character, type Table } from './table.ts';
import { says } from './voice.ts';

type Reason = string | undefined;

const PLIGHTS = {
  up: 'is still standing, and needs no death move',
  dying: 'must choose a death move first',
  unconscious: 'is unconscious',
  dead: 'is dead',
};

function whyNotIn(table: Table, states: readonly Character['state'][], who = 0): Reason {
  const character = table.party[who];
  if (!character) return 'There is no such character.';
  if (states.includes(character.state)) return undefined;
  return `${character.name || 'This character'} ${PLIGHTS[character.state]}.`;
}

function whyNotAmount(amount: number): Reason {
  return Number.isSafeInteger(amount) && amount >= 0
    ? undefined
    : 'An amount is a whole number, from 0 up.';
}

function whyNotRoll(table: Table, move: RollMove): Reason {
  const { who = 0, helpedBy = [], clears } = move;
  const taking = [who, ...helpedBy];
  const reason =
    whyNotCircumstances(move) ??
    whyNotCircumstances(circumstancesOf(move)) ??
    taking.map((each) => whyNotIn(table, ['up'], each)).find(Boolean);
  if (reason) return reason;
  if (new Set(taking).size < taking.length) return 'Each helper is an ally, and helps only once.';
  if (!clears) return undefined;
  if (move.reaction) return 'It takes an action roll to clear a condition.';
  if (move.difficulty === undefined) return 'A roll to clear a condition needs a Difficulty.';
  const character = characterAt(table, who);
  return character.conditions.includes(clears)
    ? undefined
    : `${says(character, 'has')} no temporary ${capitalized(clears)} condition to clear.`;
}

function whyNotTagTeam(table: Table, { rolls: [first, second] }: TagTeamMove): Reason {
  const reason = whyNotRoll(table, first) ?? whyNotRoll(table, second);
  if (reason) return reason;
  if ((first.who ?? 0) === (second.who ?? 0)) return 'A Tag Team takes two characters.';
  if (first.reaction || second.reaction) return 'A Tag Team is an action, never a reaction.';
  const starter = characterAt(table, first.who);
  return starter.teamed
    ? `${says(starter, 'has')} already started a Tag Team this game night.`
    : undefined;
}

function whyNotDice({ sides, count = 1, modifier = 0 }: DiceMove): Reason {
  const known = CARD_DICE.map((it) => `d${it}`);
  if (!CARD_DICE.includes(sides)) return `The dice are ${listed(known)}.`;
  if (!Number.isInteger(count) || count < 1 || count > MOST_DICE) {
    return `Roll from 1 to ${MOST_DICE} dice at a time.`;
  }
  return whyNotCircumstances({ modifier });
}

function whyNotRest({ game }: DiceRules, table: Table, { length, moves }: RestMove): Reason {
  const { rests } = game;
  if (length === 'short' && table.shortRests >= rests.short.row) {
    return `After ${counted(rests.short.row, 'short rest')} in a row, the next rest must be long.`;
  }
  if (length === 'short' && moves.flat().includes('project')) {
    return 'Work on a project takes a long rest.';
  }
  if (moves.length > table.party.length) return 'There is no such character.';
  if (table.party.every(({ state }) => state === 'dead')) return 'Nobody is left to rest.';
  for (const [who, character] of table.party.entries()) {
    const taken = moves[who]?.length ?? 0;
    if (character.state === 'dead' && taken === 0) continue;
    const reason = whyNotIn(table, ['up', 'unconscious'], who);
    if (reason) return reason;
    if (taken !== rests.moves) {
      return `${says(character, 'takes')} ${counted(rests.moves, 'move')} in a rest, not ${taken}.`;
    }
  }
  return undefined;
}

function whyNotAdjust(table: Table, move: AdjustMove): Reason {
  const { who = 0 } = move;
  if (!ADJUSTED.every((track) => Number.isSafeInteger(move[track] ?? 0))) {
    return 'A change is a whole number.';
  }
  const personal = move.hope ?? move.stress ?? move.hp ?? move.gain ?? move.lose;
  const able: Character['state'][] = (move.hp ?? 0) < 0 ? ['up', 'unconscious'] : ['up'];
  const reason = whyNotIn(table, personal === undefined ? STATES : able, who);
  if (reason) return reason;
  const short = (['hope', 'fear'] as const).find(
    (track) => amountOn(table, who, track) + (move[track] ?? 0) < 0,
  );
  return short && `There is only ${amountOn(table, who, short)} ${TRACK_NAMES[short]} to spend.`;
}

function whyNotPaid(rules: DiceRules, table: Table, move: Move): Reason {
  const charges = chargesOf(rules, move);
  for (const [who, character] of table.party.entries()) {
    const owed = charges.reduce((sum, it) => sum + (it.who === who ? it.hope : 0), 0);
    if (owed > character.hope) {
      return `${says(character, 'has')} ${character.hope} Hope, and this costs ${owed}.`;
    }
  }
  return undefined;
}

function whyNotMade(rules: DiceRules, table: Table, move: Move): Reason {
  switch (move.do) {
    case 'roll':
      return whyNotRoll(table, move);
    case 'tag-team':
      return whyNotTagTeam(table, move);
    case 'gm-attack':
      return (
        whyNotIn(table, ['up'], move.who) ??
        whyNotCircumstances({ ...move, difficulty: move.evasion })
      );
    case 'roll-dice':
      return whyNotDice(move);
    case 'take-damage': {
      const reason = whyNotIn(table, ['up'], move.who) ?? whyNotAmount(move.amount);
      if (reason) return reason;
      const character = characterAt(table, move.who);
      const bare = move.armor && character.armor === 0;
      return bare ? `${says(character, 'has')} no Armor Slot free.` : undefined;
    }
    case 'mark-stress':
      return whyNotIn(table, ['up'], move.who) ?? whyNotAmount(move.amount);
    case 'hope-feature':
      return whyNotIn(table, ['up'], move.who);
    case 'rest':
      return whyNotRest(rules, table, move);
    case 'blaze-of-glory':
    case 'avoid-death':
    case 'risk-it-all':
      return whyNotIn(table, ['dying'], move.who) ?? whyNotAmount(move.stress ?? 0);
    case 'adjust':
      return whyNotAdjust(table, move);
    case 'level-up': {
      const { most } = rules.game.levels;
      const topped = table.party.some(({ level }) => level >= most);
      return topped ? `Nobody goes above level ${most}.` : undefined;
    }
    case 'new-night':
      return undefined;
    default:
      return 'There is no such move.';
  }
}

/** A sentence for the player, if the move isn't legal. */
export function whyNot(rules: DiceRules, table: Table, move: Move): Reason {
  return whyNotMade(rules, table, move) ?? whyNotPaid(rules, table, move);
}
