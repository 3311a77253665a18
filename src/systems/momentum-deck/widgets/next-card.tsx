import type { JSX } from 'preact';
import { play } from '../engine/play.ts';
import type { MomentumGame } from '../engine/rules.ts';
import type { Table } from '../engine/table.ts';
import { aceOdds, averageText, kindOdds } from '../odds/draw-odds.ts';
import { Chance } from '../../../kit/widgets/parts/chance.tsx';
import { say } from './words/index.ts';

/** The odds of the next draw, counted from the discards as they will be when this turn ends. */
export function NextCard({ game, table }: { game: MomentumGame; table: Table }): JSX.Element {
  const ended = play(game, table, { do: 'end-turn' });
  const { discard } = ended.ok ? ended.state : table;
  return (
    <table class="next-card">
      <thead>
        <tr>
          <th scope="col">{say('favors')}</th>
          <th scope="col">{say('chance')}</th>
          <th scope="col">{say('average')}</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(game.attacks).map(([kind, { short }]) => {
          const { chance, attack } = kindOdds(game, [kind], discard);
          return (
            <tr>
              <th scope="row">{short}</th>
              <td>
                <Chance chance={chance} />
              </td>
              <td>{averageText(attack)}</td>
            </tr>
          );
        })}
        <tr>
          <th scope="row">{say('anything')}</th>
          <td>
            <Chance chance={aceOdds(discard)} />
          </td>
          <td>{say('threat')}</td>
        </tr>
      </tbody>
    </table>
  );
}
