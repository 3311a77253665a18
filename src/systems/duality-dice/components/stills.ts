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
import { textOf } from '../../../kit/messages/catalog.ts';
import { namedDice } from '../../duality/engine/tell-roll.ts';
import { rollOdds } from '../odds/chances.ts';
import { chancesOf } from '../../duality/odds/odds.ts';
import { outcomeRows } from '../../duality/odds/outcome-rows.ts';
import { paragraph, text } from '../../../kit/components/content.ts';
import { exactChance, figureTable, toldMove } from '../../../kit/components/printed.ts';
import { span } from './tiers.ts';
import { say } from './words/index.ts';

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
  const drawn = (cards?.spreads ?? []).map((spread) => ({ ...spread, label: say('orTheseCards') }));
  const chances = tables.map((table) => chancesOf(rollOdds(rules, table, call), difficulty));
  const rows = outcomeRows(difficulty).map(({ of, label }) => [
    label,
    ...chances.flatMap((each) => each[of] ?? []).map((chance) => exactChance(chance)),
  ]);
  const intro = say('compare', { modifier: signed(modifier), difficulty: difficulty ?? 0 });
  return [
    paragraph(text(intro)),
    ...(dice ? toldMove({ ...dice, spreads: [...dice.spreads, ...drawn], reasons: [] }) : []),
    figureTable([[say('result'), say('dice'), say('cards')], ...rows]),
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
    return [next ? span(first, next - 1) : say('orMore', { first }), ...marksOf(first)];
  });
  const intro = say('checkDamage', { major, severe });
  return [
    paragraph(text(intro)),
    figureTable([
      [say('damage'), say('plain'), say('armor'), say('resistant'), say('both')],
      ...rows,
    ]),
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
  const intro = say('readCard');
  return [
    paragraph(text(intro)),
    figureTable([
      [say('card'), ...[...LOOKED_UP, 20].map((sides) => textOf(namedDice(sides)))],
      ...rows,
    ]),
  ];
}
