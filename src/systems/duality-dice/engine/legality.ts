import { CARD_DICE } from '../../../kit/engine/card-dice.ts';
import { reasonOf, type Objection } from '../../../kit/engine/verdict.ts';
import { objectionToCircumstances } from '../../duality/engine/circumstances.ts';
import { MOST_DICE } from '../../duality/engine/deck-moves.ts';
import { namedDice } from '../../duality/engine/tell-roll.ts';
import { say as common } from '../../duality/engine/words/index.ts';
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
import { namedCondition, namedTrack, naming } from './names.ts';
import type { DiceRules } from './rules.ts';
import { amountOn, characterAt, STATES, type Character, type Table } from './table.ts';
import { say } from './words/index.ts';

function whyNotIn(table: Table, states: readonly Character['state'][], who = 0): Objection {
  const character = table.party[who];
  if (!character) return say.message('noSuchCharacter');
  if (states.includes(character.state)) return undefined;
  return say.message('cannotAct', { ...naming(character), state: character.state });
}

function whyNotAmount(amount: number): Objection {
  return Number.isSafeInteger(amount) && amount >= 0 ? undefined : say.message('badAmount');
}

function whyNotRoll(table: Table, move: RollMove): Objection {
  const { who = 0, helpedBy = [], clears } = move;
  const taking = [who, ...helpedBy];
  const objection =
    objectionToCircumstances(move) ??
    objectionToCircumstances(circumstancesOf(move)) ??
    taking.map((each) => whyNotIn(table, ['up'], each)).find(Boolean);
  if (objection) return objection;
  if (new Set(taking).size < taking.length) return say.message('helperTwice');
  if (!clears) return undefined;
  if (move.reaction) return say.message('clearingReaction');
  if (move.difficulty === undefined) return say.message('clearingNeedsDifficulty');
  const character = characterAt(table, who);
  return character.conditions.includes(clears)
    ? undefined
    : say.message('nothingToClear', { ...naming(character), condition: namedCondition(clears) });
}

function whyNotTagTeam(table: Table, { rolls: [first, second] }: TagTeamMove): Objection {
  const objection = whyNotRoll(table, first) ?? whyNotRoll(table, second);
  if (objection) return objection;
  if ((first.who ?? 0) === (second.who ?? 0)) return say.message('teamOfOne');
  if (first.reaction || second.reaction) return common.message('teamReaction');
  const starter = characterAt(table, first.who);
  return starter.teamed ? say.message('alreadyTeamed', naming(starter)) : undefined;
}

function whyNotDice({ sides, count = 1, modifier = 0 }: DiceMove): Objection {
  if (!CARD_DICE.includes(sides)) {
    return say.message('noSuchDie', { dice: CARD_DICE.map((it) => namedDice(it)) });
  }
  if (!Number.isInteger(count) || count < 1 || count > MOST_DICE) {
    return say.message('diceCount', { most: MOST_DICE });
  }
  return objectionToCircumstances({ modifier });
}

function whyNotRest({ game }: DiceRules, table: Table, { length, moves }: RestMove): Objection {
  const { rests } = game;
  if (length === 'short' && table.shortRests >= rests.short.row) {
    return say.message('mustRestLong', { count: rests.short.row });
  }
  if (length === 'short' && moves.flat().includes('project')) {
    return say.message('projectTakesLong');
  }
  if (moves.length > table.party.length) return say.message('noSuchCharacter');
  if (table.party.every(({ state }) => state === 'dead')) return say.message('nobodyToRest');
  for (const [who, character] of table.party.entries()) {
    const taken = moves[who]?.length ?? 0;
    if (character.state === 'dead' && taken === 0) continue;
    const objection = whyNotIn(table, ['up', 'unconscious'], who);
    if (objection) return objection;
    if (taken !== rests.moves) {
      return say.message('restMoveCount', { ...naming(character), moves: rests.moves, taken });
    }
  }
  return undefined;
}

function whyNotAdjust(table: Table, move: AdjustMove): Objection {
  const { who = 0 } = move;
  if (!ADJUSTED.every((track) => Number.isSafeInteger(move[track] ?? 0))) {
    return say.message('changeNotWhole');
  }
  const personal = move.hope ?? move.stress ?? move.hp ?? move.gain ?? move.lose;
  const able: Character['state'][] = (move.hp ?? 0) < 0 ? ['up', 'unconscious'] : ['up'];
  const objection = whyNotIn(table, personal === undefined ? STATES : able, who);
  if (objection) return objection;
  const short = (['hope', 'fear'] as const).find(
    (track) => amountOn(table, who, track) + (move[track] ?? 0) < 0,
  );
  return (
    short &&
    say.message('tooLittle', { amount: amountOn(table, who, short), track: namedTrack(short) })
  );
}

function whyNotPaid(rules: DiceRules, table: Table, move: Move): Objection {
  const charges = chargesOf(rules, move);
  for (const [who, character] of table.party.entries()) {
    const owed = charges.reduce((sum, it) => sum + (it.who === who ? it.hope : 0), 0);
    if (owed > character.hope) {
      return say.message('cannotPay', { ...naming(character), hope: character.hope, owed });
    }
  }
  return undefined;
}

function whyNotMade(rules: DiceRules, table: Table, move: Move): Objection {
  switch (move.do) {
    case 'roll':
      return whyNotRoll(table, move);
    case 'tag-team':
      return whyNotTagTeam(table, move);
    case 'gm-attack':
      return (
        whyNotIn(table, ['up'], move.who) ??
        objectionToCircumstances({ ...move, difficulty: move.evasion })
      );
    case 'roll-dice':
      return whyNotDice(move);
    case 'take-damage': {
      const objection = whyNotIn(table, ['up'], move.who) ?? whyNotAmount(move.amount);
      if (objection) return objection;
      const character = characterAt(table, move.who);
      const bare = move.armor && character.armor === 0;
      return bare ? say.message('noArmor', naming(character)) : undefined;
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
      return topped ? say.message('topLevel', { most }) : undefined;
    }
    case 'new-night':
      return undefined;
    default:
      return common.message('noSuchMove');
  }
}

export function objectionTo(rules: DiceRules, table: Table, move: Move): Objection {
  return whyNotMade(rules, table, move) ?? whyNotPaid(rules, table, move);
}

/** A sentence for the player, if the move isn't legal. */
export function whyNot(rules: DiceRules, table: Table, move: Move): string | undefined {
  return reasonOf(objectionTo(rules, table, move));
}
