import { CARD_DICE } from '../../../kit/engine/card-dice.ts';
import { isKing, rankOf, valueOf, without, type Card } from '../../../kit/engine/cards.ts';
import { edgeOf, whyNotCircumstances } from '../../duality/engine/circumstances.ts';
import { MOST_DICE, type DiceMove, type Who } from '../../duality/engine/deck-moves.ts';
import { limitOf, RESOURCE_NAMES, RESOURCES } from '../../duality/engine/spoils.ts';
import { capitalized, counted, listed, theCard } from '../../../kit/engine/words.ts';
import { chargesOf } from './costs.ts';
import type { HouseRules } from './house-rules.ts';
import { helpersOf, type AdjustMove, type Move, type RollMove, type TagTeamMove } from './moves.ts';
import { layoutOf, termsOf } from './pair.ts';
import { amountHeld, seatAt, type Table } from './table.ts';

type Reason = string | undefined;

const MOVE_NAMES = { 'play-two': 'Playing two cards', 'play-double': 'Playing a double' };

function missingSeat(table: Table, seats: readonly Who[]): Reason {
  return seats.every((who) => who === 'gm' || table.seats[who]) ? undefined : 'Nobody sits there.';
}

function notHeld(hand: readonly Card[], cards: readonly Card[], whose: string): Reason {
  const stray = cards.find((_, at) => !without(hand, cards.slice(0, at + 1)));
  if (!stray) return undefined;
  const fault = hand.includes(stray) ? 'can’t be played twice' : `isn’t in ${whose} hand`;
  return `${capitalized(theCard(stray))} ${fault}.`;
}

function whyNotCards({ game, moves }: HouseRules, move: RollMove): Reason {
  const play = move.play ?? [];
  if (move.keep && move.do !== 'play-two') return 'Only playing two gives a pair to keep.';
  if (move.do === 'roll') {
    if (game.hand === 0)
      return play.length > 0 ? `${game.label} has no hand to play from.` : undefined;
    return play.length === 1 ? undefined : 'Play one card from the hand.';
  }
  if (!moves[move.do]) return `${MOVE_NAMES[move.do]} needs its twist to be on.`;
  if (play.length !== 2) return `${MOVE_NAMES[move.do]} takes two cards from the hand.`;
  const ranks = new Set(play.map(rankOf));
  return move.do === 'play-double' && ranks.size > 1
    ? 'A double is two cards of one rank.'
    : undefined;
}

function whyNotNeeds(rules: HouseRules, table: Table, move: RollMove): Reason {
  const { needs = {} } = termsOf(rules, move);
  const play = move.play ?? [];
  const turned = layoutOf(rules, move).filter((step) => step.from === 'hole').length;
  const hole = Math.max(needs.hole ?? 0, turned);
  if (seatAt(table, move.seat ?? 0).hole.length < hole) {
    return `This needs ${counted(hole, 'Hole card')}. The Hole returns with the next hand.`;
  }
  if (needs.sum === undefined) return undefined;
  if (play.some(isKing)) return `A King has no value in the hand, so it never makes ${needs.sum}.`;
  const sum = play.reduce((total, card) => total + valueOf(card), 0);
  if (sum === needs.sum) return undefined;
  return `The two cards must add up to exactly ${needs.sum}, and these make ${sum}.`;
}

function whyNotSideways({ moves }: HouseRules, table: Table, move: RollMove): Reason {
  if (!move.advantageCard && !move.gmCard) return undefined;
  const choosing = moves['choose-advantage'];
  if (!choosing) return 'Choosing the sideways card needs its twist to be on.';
  if (edgeOf(move) === 0) return 'Only a roll with advantage or disadvantage has a sideways card.';
  if (!move.gmCard) return undefined;
  if (!choosing.overrule) return 'The GM can’t overrule in this game.';
  return notHeld(table.gm.hand, [move.gmCard], 'the GM’s');
}

function whyNotRoll(rules: HouseRules, table: Table, move: RollMove): Reason {
  const { seat = 0, helpedBy = [], play = [], advantageCard } = move;
  const party = [seat, ...helpedBy];
  return (
    missingSeat(table, party) ??
    (new Set(party).size < party.length ? 'Each helper is another player, once.' : undefined) ??
    whyNotCircumstances(move) ??
    whyNotCircumstances({ helpers: helpersOf(move), reaction: move.reaction }) ??
    whyNotCards(rules, move) ??
    whyNotSideways(rules, table, move) ??
    notHeld(seatAt(table, seat).hand, advantageCard ? [...play, advantageCard] : play, 'the') ??
    whyNotNeeds(rules, table, move)
  );
}

function whyNotPaid(rules: HouseRules, table: Table, move: RollMove | TagTeamMove): Reason {
  const charges = chargesOf(rules, move);
  for (const { who, resource } of charges) {
    const owed = charges.filter((it) => it.who === who && it.resource === resource);
    const amount = owed.reduce((sum, it) => sum + it.amount, 0);
    const held = amountHeld(table, who, resource);
    const spare = resource === 'stress' ? limitOf(rules.core, resource) - held : held;
    if (spare >= amount) continue;
    const name = who === 'gm' ? 'the GM' : seatAt(table, who).name;
    const has = `${name ? `${name} has` : 'you have'} ${resource === 'stress' ? 'room for ' : ''}${spare}`;
    const bought = listed(owed.map((it) => it.bought));
    return `It takes ${amount} ${RESOURCE_NAMES[resource]} for ${bought}, and ${has}.`;
  }
  return undefined;
}

function whyNotTagTeam(rules: HouseRules, table: Table, { rolls }: TagTeamMove): Reason {
  const [first, second] = rolls;
  const reason = whyNotRoll(rules, table, first) ?? whyNotRoll(rules, table, second);
  if (reason) return reason;
  if ((first.seat ?? 0) === (second.seat ?? 0)) return 'A Tag Team takes two players.';
  if (first.reaction || second.reaction) return 'A Tag Team is an action, never a reaction.';
  const starter = seatAt(table, first.seat ?? 0);
  if (starter.teamed) return `${starter.name} has already started a Tag Team this game night.`;
  return notHeld(
    table.gm.hand,
    rolls.flatMap((roll) => roll.gmCard ?? []),
    'the GM’s',
  );
}

function whyNotDice(table: Table, { by = 0, sides, count = 1, modifier = 0 }: DiceMove): Reason {
  if (!CARD_DICE.includes(sides)) {
    return `Cards can stand for a ${listed(
      CARD_DICE.map((it) => `d${it}`),
      'or',
    )}.`;
  }
  if (!Number.isInteger(count) || count < 1 || count > MOST_DICE) {
    return `Draw from 1 to ${MOST_DICE} dice at a time.`;
  }
  return Number.isSafeInteger(modifier)
    ? missingSeat(table, [by])
    : 'A modifier is a whole number.';
}

function whyNotAdjust({ core }: HouseRules, table: Table, move: AdjustMove): Reason {
  for (const resource of RESOURCES) {
    const to = amountHeld(table, move.seat ?? 0, resource) + (move[resource] ?? 0);
    const limit = limitOf(core, resource);
    if (!Number.isInteger(to) || to < 0 || to > limit) {
      return `${RESOURCE_NAMES[resource]} runs from 0 to ${limit}.`;
    }
  }
  return undefined;
}

/** The reason that a move is illegal, if it is. It never depends on a face-down card. */
export function whyNot(rules: HouseRules, table: Table, move: Move): Reason {
  switch (move.do) {
    case 'roll':
    case 'play-two':
    case 'play-double':
      return whyNotRoll(rules, table, move) ?? whyNotPaid(rules, table, move);
    case 'tag-team':
      return whyNotTagTeam(rules, table, move) ?? whyNotPaid(rules, table, move);
    case 'draw-dice':
      return whyNotDice(table, move);
    case 'risk-it-all':
      return missingSeat(table, [move.seat ?? 0]);
    case 'adjust':
      return missingSeat(table, [move.seat ?? 0]) ?? whyNotAdjust(rules, table, move);
    case 'new-night':
      return undefined;
    default:
      return 'There is no such move.';
  }
}
