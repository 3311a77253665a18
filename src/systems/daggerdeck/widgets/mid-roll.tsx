import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ToneIcon } from '../../../kit/art/icons.tsx';
import { countRound } from '../../../kit/engine/card-dice.ts';
import { isKing } from '../../../kit/engine/cards.ts';
import { textOf } from '../../../kit/messages/catalog.ts';
import { namedOutcome } from '../../duality/engine/tell-roll.ts';
import type { Roll } from '../engine/events.ts';
import type { HouseRules } from '../engine/house-rules.ts';
import { whyNot } from '../engine/legality.ts';
import { helpersOf } from '../engine/moves.ts';
import { readLayout } from '../engine/pair.ts';
import { seatAt, type Table } from '../engine/table.ts';
import { edgeOf, modifierOf } from '../../duality/engine/circumstances.ts';
import { judge, type Outcome } from '../../duality/engine/outcome.ts';
import { signed } from '../../../kit/engine/words.ts';
import { Hand } from '../../../kit/widgets/parts/hand.tsx';
import { answered, type Question, type Underway } from './questions.ts';

interface Asking {
  rules: HouseRules;
  table: Table;
  underway: Underway;
  /** The GM's hand then shows only on a tap. */
  secret: boolean;
  onAnswer(underway: Underway): void;
}

type AboutRoll = Asking & { at: number; roll: Roll };

interface OfferProps {
  label: string;
  outcome: Outcome;
  reaction?: boolean;
  /** More cards are still to be added. */
  soFar?: boolean;
  onTake(): void;
}

function Offer({ label, outcome, reaction, soFar, onTake }: OfferProps): JSX.Element {
  const total = outcome.success === undefined ? '' : `${outcome.total}: `;
  return (
    <button type="button" class="button offer" data-next onClick={onTake}>
      {label}
      <small>
        {!reaction && <ToneIcon tone={outcome.with} />} {total}
        {textOf(namedOutcome(outcome, reaction))}
        {soFar && ', so far'}
      </small>
    </button>
  );
}

function Keep({ rules, underway, at, roll, onAnswer }: AboutRoll): JSX.Element {
  const { move, laid } = roll;
  const soFar = edgeOf(move) !== 0 || helpersOf(move) > 0;
  const cards = laid.map((it) => it.counts);
  return (
    <div class="chips">
      {(['left', 'right'] as const).map((keep) => {
        const { sum, with: duality } = readLayout(rules, { ...move, keep }, cards);
        return (
          <Offer
            label={`Keep the ${keep}`}
            outcome={judge(sum + modifierOf(move), duality, soFar ? undefined : move.difficulty)}
            reaction={move.reaction}
            soFar={soFar}
            onTake={() => onAnswer(answered(underway, at, { keep }))}
          />
        );
      })}
    </div>
  );
}

function Overrule(props: AboutRoll): JSX.Element {
  const { rules, table, underway, at, roll, secret, onAnswer } = props;
  const [looking, setLooking] = useState(!secret);
  const overruled = table.gm.hand.map((gmCard) => answered(underway, at, { gmCard }));
  const cards = table.gm.hand.map((card, index) => ({
    card,
    tag: isKing(card)
      ? 'wild'
      : signed(edgeOf(roll.move) * countRound(card, rules.core.advantage.die)),
    reason: whyNot(rules, table, (overruled[index] ?? underway).move),
  }));
  return (
    <>
      {looking && (
        <Hand
          label="The GM’s hand"
          cards={cards}
          onPick={(index) => onAnswer(overruled[index] ?? underway)}
        />
      )}
      <div class="chips">
        <button
          type="button"
          class="button primary"
          data-next
          onClick={() => onAnswer({ ...underway, stood: [...underway.stood, at] })}
        >
          Let it stand
        </button>
        {secret && (
          <button type="button" class="button" onClick={() => setLooking(!looking)}>
            {looking ? 'Hide the GM’s hand' : 'Show the GM’s hand'}
          </button>
        )}
      </div>
    </>
  );
}

function Pick({ table, underway, rolls, onAnswer }: Asking & { rolls: Roll[] }): JSX.Element {
  const take = (pick: 0 | 1): void => {
    if (underway.move.do === 'tag-team')
      onAnswer({ ...underway, move: { ...underway.move, pick } });
  };
  return (
    <div class="chips">
      {rolls.map(({ seat, outcome }, at) => (
        <Offer
          label={`Take ${seatAt(table, seat).name}’s`}
          outcome={outcome}
          onTake={() => take(at === 0 ? 0 : 1)}
        />
      ))}
    </div>
  );
}

export function questionText(rules: HouseRules, table: Table, question: Question): string {
  if (question.asks === 'pick') return 'Which result do you both take?';
  if (question.asks === 'overrule') {
    const fear = rules.moves['choose-advantage']?.overrule?.fear ?? 0;
    return `GM: play over the sideways card${fear ? `, for ${fear} Fear` : ''}?`;
  }
  const { name } = seatAt(table, question.roll.seat);
  return `${name ? `${name}: which` : 'Which'} pair is the roll? The other goes to your hand.`;
}

/** A choice that is made with some of the roll's cards already face up. */
export function MidRoll({ question, ...asking }: Asking & { question: Question }): JSX.Element {
  if (question.asks === 'pick') return <Pick {...asking} rolls={question.rolls} />;
  const Choice = question.asks === 'keep' ? Keep : Overrule;
  return <Choice key={question.at} {...asking} at={question.at} roll={question.roll} />;
}
