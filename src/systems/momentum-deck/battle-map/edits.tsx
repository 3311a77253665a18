import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InlineCard } from '../../../kit/art/inline-card.tsx';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { isAce } from '../engine/benefit.ts';
import type { MomentumGame } from '../engine/rules.ts';
import { squareName, type Role } from '../engine/table.ts';
import {
  freeName,
  freeSquares,
  LONGEST_NAME,
  spareCard,
  withoutToken,
  withToken,
  type Board,
} from './board.ts';
import { say } from './words/index.ts';

interface EditProps {
  game: MomentumGame;
  board: Board;
  /** `what` is how Undo will name the change. */
  onChange(board: Board, what: string): void;
}

export function Aces({ game, board, onChange }: EditProps): JSX.Element | null {
  const { map } = board;
  if (!map.cards.some(isAce)) return null;
  const spare = spareCard(game, map);
  const replace = (at: number, square: string): void => {
    const cards = spare ? map.cards.with(at, spare) : map.cards;
    onChange({ ...board, map: { ...map, cards } }, say('replaced', { square }));
  };
  if (!spare) return <p class="hint">{say('deckSpent')}</p>;
  return (
    <div class="one-of">
      <span class="label">{say('aces')}</span>
      <div class="row">
        {map.cards.map((card, at) => {
          const square = squareName(map.columns, at);
          return (
            isAce(card) && (
              <Action key={card} onAct={() => replace(at, square)}>
                {say.rich('replace', { card: <InlineCard card={card} />, square })}
              </Action>
            )
          );
        })}
      </div>
    </div>
  );
}

export function Tokens({ game, board, onChange }: EditProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const full = freeSquares(board.map).length === 0;
  const add = (role: Role): void => {
    const name = freeName(board, typed, role);
    onChange(withToken(game, board, { name, role }), say('added', { name }));
    setTyped('');
  };
  const remove = (name: string): void =>
    onChange(withoutToken(game, board, name), say('removed', { name }));
  return (
    <>
      <label class="field">
        <span>{say('name')}</span>
        <input
          type="text"
          autocomplete="off"
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        {(['player', 'foe'] as const).map((role) => (
          <Action reason={full && say('full')} onAct={() => add(role)}>
            {say('add', { role })}
          </Action>
        ))}
      </div>
      <div class="row">
        {board.cast.map(({ name }) => (
          <button key={name} type="button" class="button quiet" onClick={() => remove(name)}>
            {say('remove', { name })}
          </button>
        ))}
      </div>
    </>
  );
}
