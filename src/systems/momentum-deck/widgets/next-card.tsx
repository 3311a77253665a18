import type { JSX } from 'preact';
import { play } from '../engine/play.ts';
import type { MomentumGame } from '../engine/rules.ts';
import type { Table } from '../engine/table.ts';
import { aceOdds, averageText, kindOdds } from '../odds/draw-odds.ts';
import { Chance } from '../../../kit/widgets/parts/chance.tsx';

/** The odds of the next draw, counted from the discards as they will be when this turn ends. */
export function NextCard({ game, table }: { game: MomentumGame; table: Table }): JSX.Element {
  const ended = play(game, table, { do: 'end-turn' });
  const { discard } = ended.ok ? ended.state : table;
  return (
    <table class="next-card">
      <thead>
        <tr>
          <th scope="col">It favors</th>
          <th scope="col">Chance</th>
          <th scope="col">Average</th>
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
          <th scope="row">Anything (an Ace)</th>
          <td>
            <Chance chance={aceOdds(discard)} />
          </td>
          <td>Threat</td>
        </tr>
      </tbody>
    </table>
  );
}
