import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InlineCard } from '../../../kit/art/inline-card.tsx';
import { figuresFor } from '../../duality/widgets/figures.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import type { Call } from '../engine/legal-rolls.ts';
import type { RollMove } from '../engine/moves.ts';
import { termsOf } from '../engine/pair.ts';
import type { Cost } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import { listed } from '../../../kit/engine/words.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Hand, type HeldCard } from '../../../kit/widgets/parts/hand.tsx';
import { OddsKey } from '../../../kit/widgets/parts/odds-setting.tsx';
import { useRollOdds } from './roll-odds.tsx';
import { cardsPicked, cardsPlayed, nearest, PAIR_KINDS, PLAINLY, rollsFrom } from './ways.ts';
import type { Way } from './ways.ts';

const TOO_FEW = 'There are too few cards in the hand.';

interface RollerProps {
  rules: HouseRules;
  /** The roller's own. */
  view: View;
  call: Call;
  whyNot(roll: RollMove): string | undefined;
  onRoll(roll: RollMove): void;
  /** More ways to roll, after the twists' own. */
  children?: ComponentChildren;
}

/** What can come of the cards picked so far. */
interface Prospect {
  /** The one roll that they can lead to, whatever its order. */
  only?: RollMove;
  /** With no legal roll, the nearest one and its fault. */
  refused?: RollMove;
  reason?: string;
}

export function priced(title: string, { hope, stress }: Cost = {}): JSX.Element {
  const parts = [hope ? `${hope} Hope` : '', stress ? `${stress} Stress` : ''].filter(Boolean);
  return (
    <>
      {title} {parts.length > 0 && <small>Costs {listed(parts)}</small>}
    </>
  );
}

function promptFor(rules: HouseRules, way: Way, picked: number): string {
  if (picked >= cardsPlayed(rules, way)) return 'Now the card to lay sideways.';
  if (way.do === 'roll')
    return way.sideways ? 'First, the card to play.' : 'Tap a card to play it.';
  if (way.do === 'play-double') return picked ? 'Now its match.' : 'Tap one card of the double.';
  return picked ? 'Now a card to lay on the right.' : 'Tap a card to lay on the left.';
}

/** A player's hand. The tap that makes a move whole plays it, and its odds lie under that card. */
export function Roller({ rules, view, call, whyNot, onRoll, children }: RollerProps): JSX.Element {
  const [way, setWay] = useState(PLAINLY);
  const [picks, setPicks] = useState<number[]>([]);
  const { name = '', hand = [] } = view.seats[call.seat ?? 0] ?? {};

  const prospectOf = (of: Way, from: number[] = []): Prospect => {
    const rolls = rollsFrom(rules, hand, call, of, from);
    const legal = rolls.filter((roll) => !whyNot(roll));
    const kinds = new Set(legal.map((it) => `${it.play?.toSorted().join()} ${it.advantageCard}`));
    if (legal.length > 0) return { only: kinds.size === 1 ? legal[0] : undefined };
    const refused = nearest(rules, rolls);
    return { refused, reason: refused ? whyNot(refused) : TOO_FEW };
  };
  const pairs = PAIR_KINDS.flatMap((kind) => {
    const terms = rules.moves[kind];
    return terms ? { kind, terms, ...prospectOf({ ...way, do: kind }) } : [];
  });
  const prospects = hand.map((_, at) =>
    picks.includes(at) ? {} : prospectOf(way, [...picks, at]),
  );
  const drawn = rules.game.hand === 0 ? prospectOf(PLAINLY) : undefined;
  const oddsOf = useRollOdds(
    rules,
    view,
    [drawn, ...prospects, ...pairs].map((it) => it?.only),
  );

  const choose = (to: Way): void => {
    setWay(to);
    setPicks([]);
  };
  const pick = (at: number): void => {
    if (picks.includes(at)) return setPicks(picks.slice(0, picks.indexOf(at)));
    const roll = picks.length + 1 === cardsPicked(rules, way) && prospects[at]?.only;
    if (roll) onRoll(roll);
    else setPicks([...picks, at]);
  };
  const cards = hand.map((card, at): HeldCard => {
    const { reason, only } = prospects[at] ?? {};
    const picked = cardsPicked(rules, way) > 1 ? picks.includes(at) : undefined;
    return { card, picked, reason, under: oddsOf(only) };
  });
  const explained = ({ refused, reason }: Prospect): ComponentChildren =>
    reason && refused && termsOf(rules, refused).needs?.sum !== undefined ? (
      <>
        {refused.play?.map((card) => (
          <InlineCard card={card} />
        ))}{' '}
        {reason}
      </>
    ) : (
      reason
    );
  const choosing = rules.moves['choose-advantage'];

  return (
    <div class="stack roller">
      {drawn ? (
        <div class="draw">
          <Action
            primary
            reason={drawn.reason}
            odds={oddsOf(drawn.only)}
            onAct={() => drawn.only && onRoll(drawn.only)}
          >
            Draw two cards
          </Action>
        </div>
      ) : (
        <div>
          <p class="prompt" aria-live="polite">
            {promptFor(rules, way, picks.length)}
          </p>
          <Hand label={name ? `${name}’s hand` : 'Your hand'} cards={cards} onPick={pick} />
        </div>
      )}
      <div class="ways">
        {pairs.map(({ kind, terms, ...prospect }) => (
          <Action
            key={kind}
            pressed={way.do === kind}
            reason={way.do !== kind && explained(prospect)}
            odds={way.do !== kind && oddsOf(prospect.only)}
            onAct={() => choose({ ...way, do: way.do === kind ? 'roll' : kind })}
          >
            {priced(terms.title, terms.cost)}
          </Action>
        ))}
        {choosing && (
          <Action
            pressed={way.sideways}
            reason={!way.sideways && prospectOf({ ...way, sideways: true }).reason}
            onAct={() => choose({ ...way, sideways: !way.sideways })}
          >
            {priced(choosing.title, choosing.cost)}
          </Action>
        )}
        {children}
      </div>
      <OddsKey of={figuresFor(call.difficulty)} />
    </div>
  );
}
