import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { theCard } from '../../../kit/engine/card-names.ts';
import { reasonOf } from '../../../kit/engine/verdict.ts';
import { Action } from '../../../kit/widgets/parts/action.tsx';
import { Drawers } from '../../../kit/widgets/parts/drawers.tsx';
import { Rewind, useHistory, type History } from '../../../kit/widgets/parts/history.tsx';
import { Stepper } from '../../../kit/widgets/parts/stepper.tsx';
import { OneOf } from '../../../kit/widgets/parts/switch.tsx';
import { favorText, isAce } from '../engine/benefit.ts';
import { MOST_ACROSS, objectionToMap } from '../engine/play.ts';
import type { MomentumGame } from '../engine/rules.ts';
import { cardUnder, squareName, type BattleMap } from '../engine/table.ts';
import { castOf, type MomentumProps } from '../widgets/cast.ts';
import { boardOf, moved, sizeOf, type Board, type Size } from './board.ts';
import { mapDrawing } from './drawing.ts';
import { Aces, Tokens } from './edits.tsx';
import { printMap } from './print-map.tsx';
import { keyOf, saveBoard, savedBoard } from './saved-board.ts';
import { Squares } from './squares.tsx';
import { say } from './words/index.ts';

export interface MapProps extends MomentumProps {
  /** Tells a page's maps apart. A worked example's is known by its cards. */
  id?: string;
  size?: Size;
}

/** Saves each change, and follows any that another tab makes. False while it can't save. */
function useSaving(key: string, history: History<Board>): boolean {
  const [saved, setSaved] = useState(true);
  useLayoutEffect(() => setSaved(saveBoard(key, history.now)), [history.now]);
  useEffect(() => {
    const follow = (): void => {
      const board = saved ? savedBoard(key) : undefined;
      if (board && JSON.stringify(board) !== JSON.stringify(history.now)) history.amend(board);
    };
    const events = ['storage', 'pageshow'];
    for (const event of events) addEventListener(event, follow);
    return () => events.forEach((event) => removeEventListener(event, follow));
  });
  return saved;
}

function Underfoot(props: { game: MomentumGame; map: BattleMap; name?: string }): JSX.Element {
  const { game, map, name } = props;
  const card = name === undefined ? undefined : cardUnder(map, name);
  const words = (): ReturnType<typeof say.rich> | string => {
    if (name === undefined) return say('noTokens');
    if (!card) return say('offMap', { name });
    const favor = favorText(game, card);
    return say.rich('standsOn', { name, card: theCard(card), favor, b: (it) => <b>{it}</b> });
  };
  return (
    <p class={`notice tone-${card && isAce(card) ? 'critical' : 'good'}`} role="status">
      <span>{words()}</span>
    </p>
  );
}

export function DealtMap(props: MapProps & { game: MomentumGame }): JSX.Element {
  const { game } = props;
  const given = props.table?.map;
  const key = keyOf(props.id ?? given?.cards.join('') ?? '');
  const opening = (): Board => boardOf(game, given ?? props.size ?? game.map, castOf(props));
  const history = useHistory(() => savedBoard(key) ?? opening());
  const saved = useSaving(key, history);
  const board = history.now;
  const { map, cast } = board;
  const [size, setSize] = useState(sizeOf(map));
  const [chosen, setChosen] = useState<string>();
  const name = (cast.find((it) => it.name === chosen) ?? cast[0])?.name;
  const editing = { game, board, onChange: history.push };

  const tap = (at: number): void => {
    const there = map.tokens.find((token) => token.square === at);
    const square = squareName(map.columns, at);
    if (there) setChosen(there.name);
    else if (name) history.push(moved(game, board, name, at), say('moved', { name, square }));
  };

  return (
    <>
      <Rewind
        history={history}
        restart={say('startOver')}
        onRestart={given && (() => history.restart(opening()))}
      />
      {!saved && (
        <p class="notice tone-bad" role="alert">
          {say('unsaved')}
        </p>
      )}
      {name && (
        <OneOf
          label={say('chooseToken')}
          value={name}
          options={cast.map((it) => ({ value: it.name, label: it.name }))}
          onChange={setChosen}
        />
      )}
      <Squares game={game} board={board} moving={name} onTap={tap} />
      <Underfoot game={game} map={map} name={name} />
      <Aces {...editing} />
      <div class="row">
        {(['columns', 'rows'] as const).map((side) => (
          <Stepper
            label={say(side)}
            value={size[side]}
            min={1}
            max={MOST_ACROSS}
            onChange={(value) => setSize({ ...size, [side]: value })}
          />
        ))}
      </div>
      <div class="row">
        <Action
          primary
          reason={reasonOf(objectionToMap(size.columns, size.rows))}
          onAct={() => history.push(boardOf(game, size, cast), say('dealt'))}
        >
          {say('deal')}
        </Action>
        <Action onAct={() => printMap(mapDrawing(game, map))}>{say('print')}</Action>
      </div>
      <Drawers drawers={[{ label: say('tokens'), content: <Tokens {...editing} /> }]} />
    </>
  );
}
