import type { BlockContent } from 'mdast';
import { CARD_SIDES, dieFace, type CardDie } from '../../../kit/engine/card-dice.ts';
import { rankName } from '../../../kit/engine/card-names.ts';
import { makeCard, RANKS, type Card } from '../../../kit/engine/cards.ts';
import { harmOf } from '../engine/harm.ts';
import type { RollMove } from '../engine/moves.ts';
import { play } from '../engine/play.ts';
import type { DiceGame, DiceRules } from '../engine/rules.ts';
import { startTable, type Table, type Thresholds } from '../engine/table.ts';
import { tell } from '../engine/tell.ts';
import type { Telling } from '../../../kit/engine/telling.ts';
import { signed } from '../../../kit/engine/words.ts';
import { rollOdds } from '../odds/chances.ts';
import { chancesOf } from '../../duality/odds/odds.ts';
import { outcomeRows } from '../../duality/odds/outcome-rows.ts';
import { paragraph, text } from '../../../kit/components/content.ts';
import { exactChance, figureTable, toldMove } from '../../../kit/components/printed.ts';
import { span } from './tiers.ts';

/* What each widget leaves on paper. */

/** The same two numbers with Hope, so that only the reading differs. */
const SHOWN: { dice: number[]; cards: Card[] } = { dice: [9, 4], cards: ['9H', '4S'] };

export function comparisonStill(rules: DiceRules, call: RollMove): BlockContent[] {
  const { difficulty, modifier = 0 } = call;
  const tables = [
    startTable(rules, { source: 'dice' }, 0).state,
    startTable(rules, { source: 'cards' }, 0).state,
  ];
  const [dice, cards] = tables.map((table: Table): Telling | undefined => {
    const stacked = { ...table, loaded: SHOWN.dice, deck: SHOWN.cards };
    const verdict = play(rules, stacked, call);
    return verdict.ok ? tell(rules, table, verdict.events) : undefined;
  });
  const drawn = (cards?.spreads ?? []).map((spread) => ({ ...spread, label: 'Or these cards' }));
  const chances = tables.map((table) => chancesOf(rollOdds(rules, table, call), difficulty));
  const rows = outcomeRows(difficulty).map(({ of, label }) => [
    label,
    ...chances.flatMap((each) => each[of] ?? []).map((chance) => exactChance(chance)),
  ]);
  const intro = `Roll the dice, then draw two cards, both at ${signed(modifier)} against Difficulty ${difficulty}. Here they happen to agree. The table shows how often each result comes up from a fresh pack.`;
  return [
    paragraph(text(intro)),
    ...(dice ? toldMove({ ...dice, spreads: [...dice.spreads, ...drawn], reasons: [] }) : []),
    figureTable([['Result', 'Dice', 'Cards'], ...rows]),
  ];
}

/** Each run of damage that comes to the same marks. */
export function damageStill(game: DiceGame, thresholds: Thresholds): BlockContent[] {
  const [major, severe] = thresholds;
  const ways = [{}, { armor: true }, { resistant: true }, { armor: true, resistant: true }];
  const marksOf = (amount: number): string[] =>
    ways.map((way) => String(harmOf(game, thresholds, { amount, ...way }).marks));
  const firsts = Array.from({ length: 2 * severe }, (_, at) => at + 1).filter(
    (amount) => amount === 1 || marksOf(amount).join() !== marksOf(amount - 1).join(),
  );
  const rows = firsts.map((first, at) => {
    const next = firsts[at + 1];
    return [next ? span(first, next - 1) : `${first} or more`, ...marksOf(first)];
  });
  const intro = `Say your thresholds are Major ${major} and Severe ${severe}. Pick some damage, work out the HP that you mark, and check it here.`;
  return [
    paragraph(text(intro)),
    figureTable([['Damage', 'Plain', 'Armor', 'Resistant', 'Both'], ...rows]),
  ];
}

const LOOKED_UP: CardDie[] = [4, 6, 8, 10, 12];

export function cardDiceStill(): BlockContent[] {
  const face = (card: Card, sides: CardDie): string => String(dieFace(card, sides) ?? '–');
  const rows = RANKS.slice(0, CARD_SIDES).map((rank) => {
    const [red, black] = [makeCard(rank, 'H'), makeCard(rank, 'S')];
    const twenty = dieFace(red, 20) ? `${face(red, 20)} / ${face(black, 20)}` : '–';
    return [rankName(rank), ...LOOKED_UP.map((sides) => face(red, sides)), twenty];
  });
  const intro =
    'Turn a card, and read along its row. For a d20, take the first number if the card is red and the second if it is black. On a dash or a King, draw again.';
  return [
    paragraph(text(intro)),
    figureTable([['Card', ...LOOKED_UP.map((sides) => `d${sides}`), 'd20'], ...rows]),
  ];
}
