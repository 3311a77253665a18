import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addendsOf, isOfSuit, judge, worthOf, type Ask, type Laid } from '../engine/check.ts';
import { initiativeOf } from '../engine/count.ts';
import { whyNot } from '../engine/legality.ts';
import type { CardMove } from '../engine/moves.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { holderOf, isFoe, nameOf, type Table } from '../engine/table.ts';
import { outcomeOf } from '../engine/tell-play.ts';
import { capitalized, signed, sumText } from '../../../kit/engine/words.ts';
import { pushOdds } from '../odds/push-odds.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Chances } from '../../../kit/widgets/parts/chance.tsx';
import { Hand } from '../../../kit/widgets/parts/hand.tsx';
import { OddsKey } from '../../../kit/widgets/parts/odds-setting.tsx';
import { OneOf } from '../../../kit/widgets/parts/switch.tsx';
import { AskFields, DeedFields } from './call.tsx';
import { addsOn, askIn, firstPlan, moveOf, tapped } from './plan.ts';

const PUSH_FIGURES = [
  { key: 'success', label: 'Success', tone: 'good' },
  { key: 'exact', label: 'Exact', tone: 'critical' },
  { key: 'mishap', label: 'Mishap', tone: 'bad' },
] as const;

const ADDING = 'Tap cards to add them. Tap a later one again to subtract it.';
const HINTS: Partial<Record<CardMove['do'], string>> = {
  move: 'One move is free. Any more, or breaking away, costs a card.',
  spend: 'A door, a potion, a shout. Any card pays for it.',
  defend: 'The total you play becomes your initiative.',
};

/** What the cards come to so far, with any push that is already face up. */
export function forecast(
  game: HandOfFourGame,
  table: Table,
  move: CardMove,
  push?: Laid['push'],
): string {
  const laid = { terms: move.play, adjust: move.adjust, push };
  const ask = askIn(game, table, move);
  const result = judge(game, ask ?? {}, laid);
  if (result.joker) return 'A Joker fails with a mishap';
  const earlier = addsOn(table, move.by, move.do) ? [initiativeOf(table, move.by)] : [];
  const sum = sumText([...earlier, ...addendsOf(laid)]);
  return ask ? `${sum}: ${outcomeOf(move.do, result).text}` : `Total ${sum}`;
}

interface ChoosingProps {
  game: HandOfFourGame;
  table: Table;
  who: number;
  ask: Ask;
  onAsk(ask: Ask): void;
  onPlay(move: CardMove): void;
  onPush(move: CardMove): void;
  /** The moves that take no card. */
  children: ComponentChildren;
}

/** One creature's hand, and the move that is being made of it. */
export function Choosing(props: ChoosingProps): JSX.Element {
  const { game, table, who, ask, onAsk, onPlay, onPush } = props;
  const [plan, setPlan] = useState(() => firstPlan(table, who));
  const holder = holderOf(table, who);
  const move = moveOf(table, who, plan, ask);
  const reason = whyNot(game, table, move);
  const toMeet = askIn(game, table, move);
  const totals = move.play.length > 0 && move.do !== 'move' && move.do !== 'spend';
  const pushable = totals && !reason && move.play.every(({ card }) => card !== 'JOKER');
  const laid = { terms: move.play, adjust: move.adjust };
  const odds = pushable && toMeet && pushOdds(game, holder, toMeet, laid);
  const specialty = table.seats[who]?.specialty;
  const nudges =
    totals && game.specialty > 0 && move.play.some((it) => isOfSuit(it.card, specialty));

  const cards = holder.hand.map((card, at) => {
    const order = plan.picks.findIndex((pick) => pick.at === at);
    const term = move.play[order];
    const first = order === 0 && !addsOn(table, who, plan.deed);
    const tag = term && totals && (first ? 'First' : signed(worthOf(term)));
    return { card, picked: term !== undefined, tag: tag || undefined };
  });
  const owner = isFoe(table, who) ? 'The GM' : capitalized(nameOf(table, who));
  const hint = cards.length > 0 && (HINTS[move.do] ?? ADDING);

  return (
    <>
      {table.fight && <DeedFields table={table} who={who} plan={plan} onPlan={setPlan} />}
      {(move.do === 'check' || move.do === 'act') && <AskFields ask={ask} onAsk={onAsk} />}
      <p class="label whose">
        {owner}’s hand{specialty && ` (specialty: ${specialty})`}
      </p>
      <Hand
        label={`${owner}’s hand`}
        cards={cards}
        onPick={(at) => setPlan(tapped(table, who, plan, at))}
      />
      <p class={totals ? 'prompt forecast' : 'hint forecast'} aria-live="polite">
        {totals ? forecast(game, table, move) : hint}
      </p>
      {nudges && (
        <OneOf
          label="Specialty"
          value={plan.adjust}
          options={Array.from({ length: 2 * game.specialty + 1 }, (_, at) => {
            const value = at - game.specialty;
            return { value, label: value === 0 ? 'No change' : signed(value) };
          })}
          onChange={(adjust) => setPlan({ ...plan, adjust })}
        />
      )}
      <div class="row">
        <Action primary reason={reason} onAct={() => onPlay(move)}>
          {move.do === 'move' ? 'Make the move' : 'Play'}
        </Action>
        {pushable && (
          <Action
            onAct={() => onPush(move)}
            odds={
              odds && (
                <Chances figures={PUSH_FIGURES.map((it) => ({ ...it, chance: odds[it.key] }))} />
              )
            }
          >
            Push
          </Action>
        )}
        {props.children}
      </div>
      {odds && <OddsKey of={PUSH_FIGURES} />}
    </>
  );
}
