import type { ComponentChildren, JSX } from 'preact';
import { addendsOf, isOfSuit, judge, worthOf, type Ask, type Laid } from '../engine/check.ts';
import { initiativeOf } from '../engine/count.ts';
import { whyNot } from '../engine/legality.ts';
import type { CardMove } from '../engine/moves.ts';
import type { HandOfFourGame } from '../engine/rules.ts';
import { holderOf, isFoe, nameOf, type Table } from '../engine/table.ts';
import { outcomeOf } from '../engine/tell-play.ts';
import { namedSuit } from '../../../kit/engine/card-names.ts';
import { signed, sumText } from '../../../kit/engine/words.ts';
import { pushOdds } from '../odds/push-odds.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Chances } from '../../../kit/widgets/parts/chance.tsx';
import { Hand } from '../../../kit/widgets/parts/hand.tsx';
import { OddsKey } from '../../../kit/widgets/parts/odds-setting.tsx';
import { OneOf } from '../../../kit/widgets/parts/switch.tsx';
import { AskFields, DeedFields } from './call.tsx';
import { addsOn, askIn, isTooSoon, moveOf, tapped, type Plan } from './plan.ts';
import { say } from './words/index.ts';

const PUSH_ENDINGS = [
  { ending: 'success', tone: 'good' },
  { ending: 'exact', tone: 'critical' },
  { ending: 'mishap', tone: 'bad' },
] as const;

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
  if (result.joker) return say('jokerFails');
  const earlier = addsOn(table, move.by, move.do) ? [initiativeOf(table, move.by)] : [];
  const sum = sumText([...earlier, ...addendsOf(laid)]);
  return ask
    ? say('forecast', { sum, outcome: outcomeOf(move.do, result).text })
    : say('total', { sum });
}

interface ChoosingProps {
  game: HandOfFourGame;
  table: Table;
  plan: Plan;
  ask: Ask;
  onPlan(plan: Plan): void;
  onAsk(ask: Ask): void;
  onPlay(move: CardMove): void;
  onPush(move: CardMove): void;
  /** The moves that take no card. */
  children: ComponentChildren;
}

/** One creature's hand, and the move that is being made of it. */
export function Choosing(props: ChoosingProps): JSX.Element {
  const { game, table, plan, ask, onPlan, onAsk, onPlay, onPush } = props;
  const who = plan.by;
  const holder = holderOf(table, who);
  const move = moveOf(table, plan, ask);
  const reason = isTooSoon(table, plan.deed) ? say('tooSoon') : whyNot(game, table, move);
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
    const tag = term && totals && (first ? say('first') : signed(worthOf(term)));
    return { card, picked: term !== undefined, tag: tag || undefined };
  });
  const hand = say('hand', { gm: isFoe(table, who), name: nameOf(table, who) });
  const hint = cards.length > 0 && say('howToPlay', { deed: move.do });
  const figures =
    odds &&
    PUSH_ENDINGS.map(({ ending, tone }) => ({
      label: say('pushEnding', { ending }),
      tone,
      chance: odds[ending],
    }));

  return (
    <>
      {table.fight && <DeedFields table={table} plan={plan} onPlan={onPlan} />}
      {(move.do === 'check' || move.do === 'act') && <AskFields ask={ask} onAsk={onAsk} />}
      <p class="label whose">
        {specialty ? say('withSpecialty', { hand, suit: namedSuit(specialty) }) : hand}
      </p>
      <Hand label={hand} cards={cards} onPick={(at) => onPlan(tapped(table, plan, at))} />
      <p class={totals ? 'prompt forecast' : 'hint forecast'} aria-live="polite">
        {totals ? forecast(game, table, move) : hint}
      </p>
      {nudges && (
        <OneOf
          label={say('specialty')}
          value={plan.adjust}
          options={Array.from({ length: 2 * game.specialty + 1 }, (_, at) => {
            const value = at - game.specialty;
            return { value, label: value === 0 ? say('noChange') : signed(value) };
          })}
          onChange={(adjust) => onPlan({ ...plan, adjust })}
        />
      )}
      <div class="row">
        <Action primary reason={reason} onAct={() => onPlay(move)}>
          {say('play', { deed: move.do })}
        </Action>
        {pushable && (
          <Action onAct={() => onPush(move)} odds={figures && <Chances figures={figures} />}>
            {say('push')}
          </Action>
        )}
        {props.children}
      </div>
      {figures && <OddsKey of={figures} />}
    </>
  );
}
