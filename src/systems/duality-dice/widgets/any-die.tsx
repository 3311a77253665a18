import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DiceRules } from '../engine/rules.ts';
import { OtherDice } from '../../duality/widgets/other-dice.tsx';
import { Drawers } from '../../../kit/widgets/parts/drawers.tsx';
import { Rewind, useHistory } from '../../../kit/widgets/parts/history.tsx';
import { Discards, Piles } from '../../../kit/widgets/parts/piles.tsx';
import { Result } from '../../../kit/widgets/parts/result.tsx';
import { Switch } from '../../../kit/widgets/parts/switch.tsx';
import { after, freshSitting, type Sitting } from './sitting.ts';
import { say } from './words/index.ts';

/** Any die but the Duality Dice, from the deck. */
export function AnyDie({ rules }: { rules: DiceRules }): JSX.Element {
  const start = (): Sitting => freshSitting({ rules, steps: [] }, 'cards');
  const history = useHistory(start);
  const [critical, setCritical] = useState(false);
  const { table, telling } = history.now;
  return (
    <>
      <Rewind
        restart={say('shuffle')}
        history={history}
        onRestart={() => history.restart(start())}
      />
      <Result
        telling={telling}
        turn={history.past.length}
        beside={<Piles deckSize={table.deck.length} discard={table.discard} telling={telling} />}
      >
        <p class="prompt">{say('pickADie')}</p>
      </Result>
      <Switch on={critical} onChange={setCritical}>
        {say('criticalDamage')}
      </Switch>
      <OtherDice
        onMove={(move) => {
          if (move.do !== 'draw-dice') return;
          history.push(after(rules, history.now, { ...move, do: 'roll-dice', critical }));
        }}
      />
      <Drawers
        drawers={[{ label: say('discards'), content: <Discards cards={table.discard} /> }]}
      />
    </>
  );
}
