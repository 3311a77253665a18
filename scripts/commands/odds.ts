import type Fraction from 'fraction.js';
import { loadRules } from '../../src/book/load-rules.ts';
import { daggerdeckGames, twistsFor } from '../../src/systems/daggerdeck/engine/house-rules.ts';
import type { RollMove } from '../../src/systems/daggerdeck/engine/moves.ts';
import { makeCards } from '../../src/kit/engine/notation.ts';
import type { RuleSet } from '../../src/kit/engine/rule-set.ts';
import { counted, signed } from '../../src/kit/engine/words.ts';
import { ProblemsFound } from '../../src/kit/input/problem.ts';
import { suggest } from '../../src/kit/input/suggest.ts';
import {
  askOdds,
  type Answer,
  type Position,
  type Question,
} from '../../src/systems/daggerdeck/odds/question.ts';
import { fractionText, percentText } from '../../src/kit/odds/figures.ts';
import {
  chancesOf,
  totalsOf,
  type Chances,
  type Odds,
} from '../../src/systems/duality/odds/odds.ts';
import { printable } from '../report.ts';
import { EXIT, WrongUsage, type ExitCode } from '../usage.ts';

export interface OddsOptions extends Position {
  game?: string;
  twists?: string[];
  options?: string[];
  difficulty: number;
  modifier: number;
  advantage?: boolean;
  disadvantage?: boolean;
  helpers?: number;
  json?: boolean;
}

const MOVE_NAMES = { roll: 'Play', 'play-two': 'Play two', 'play-double': 'Double' };
const COLUMNS: [string, keyof Chances][] = [
  ['Success', 'success'],
  ['Critical', 'critical'],
  ['Hope', 'hope'],
  ['Fear', 'fear'],
];

function questionOf(rules: RuleSet, given: OddsOptions): Question {
  const {
    twists = [],
    options = [],
    packs = 1,
    hand = [],
    discard = [],
    difficulty,
    modifier,
    helpers = 0,
  } = given;
  const games = daggerdeckGames(rules);
  const offered = (game: string): string[] => twistsFor(rules, game).map((twist) => twist.id);
  const fitting = games.filter((it) => it.hand >= hand.length);
  const likely = fitting.find((it) => twists.length === 0 || offered(it.id).length > 0);
  const game = given.game ?? (likely ?? games.at(-1))?.id;
  if (game === undefined) throw new WrongUsage('This book has no game of the daggerdeck system.');
  if (!games.some((it) => it.id === game)) {
    throw new WrongUsage(
      `"${game}" is not a game with these odds. ${suggest(
        game,
        games.map((it) => it.id),
      )}`,
    );
  }
  const stray = twists.find((id) => !offered(game).includes(id));
  if (stray)
    throw new WrongUsage(`"${stray}" is not a twist for ${game}. ${suggest(stray, offered(game))}`);
  const [advantage, disadvantage] = [Number(given.advantage ?? 0), Number(given.disadvantage ?? 0)];
  return {
    game,
    twists,
    options,
    packs,
    hand,
    discard,
    difficulty,
    modifier,
    advantage,
    disadvantage,
    helpers,
  };
}

function oddsJson(odds: Odds, difficulty: number | undefined): Record<string, unknown> {
  const chances = Object.entries(chancesOf(odds, difficulty)) as [string, Fraction][];
  return {
    ...Object.fromEntries(chances.map(([name, chance]) => [name, fractionText(chance)])),
    totals: totalsOf(odds).map(({ total, chance }) => ({ total, chance: fractionText(chance) })),
  };
}

function answerJson(question: Question, { dice, blind, moves }: Answer): string {
  const { difficulty } = question;
  const answer = {
    ...question,
    dice: oddsJson(dice, difficulty),
    cards: oddsJson(blind, difficulty),
    moves: moves.map(({ move, odds: each }) => ({
      do: move.do,
      play: move.play,
      advantageCard: move.advantageCard,
      odds: oddsJson(each, difficulty),
    })),
  };
  return JSON.stringify(answer, null, 2);
}

function moveName({ do: kind, play = [], advantageCard }: RollMove): string {
  return `${MOVE_NAMES[kind]} ${makeCards(play)}${advantageCard ? `, ${advantageCard} sideways` : ''}`;
}

function answerText(question: Question, { rules, dice, blind, moves }: Answer): string {
  const { difficulty, modifier = 0, advantage, disadvantage, helpers } = question;
  const heading = [
    rules.game.title,
    ...Object.values(rules.moves).map((twist) => twist.title),
    `Difficulty ${difficulty}`,
    `modifier ${signed(modifier)}`,
    advantage && 'advantage',
    disadvantage && 'disadvantage',
    helpers && counted(helpers, 'helper'),
  ];
  const row = (name: string, each: Odds): string[] => {
    const chances = chancesOf(each, difficulty);
    const cell = (chance?: Fraction): string =>
      chance ? `${percentText(chance).padStart(6)} ${fractionText(chance)}` : '';
    return [name, ...COLUMNS.map(([, key]) => cell(chances[key]))];
  };
  const rows = [
    ['', ...COLUMNS.map(([name]) => name)],
    ...moves.map((it) => row(moveName(it.move), it.odds)),
    row('Two cards from the deck', blind),
    row('Duality Dice', dice),
  ];
  const width = (column: number): number =>
    Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
  const lines = rows.map((cells) =>
    cells
      .map((cell, at) => cell.padEnd(width(at)))
      .join('   ')
      .trimEnd(),
  );
  return printable(`${heading.filter(Boolean).join(', ')}\n\n${lines.join('\n')}`);
}

export async function odds(folder: string, options: OddsOptions): Promise<ExitCode> {
  const { rules, problems } = await loadRules(folder);
  if (!rules) throw new ProblemsFound(problems);
  const question = questionOf(rules, options);
  const answer = askOdds(rules, question);
  if (!answer.ok) throw new WrongUsage(answer.reason);
  console.log(options.json ? answerJson(question, answer) : answerText(question, answer));
  return EXIT.success;
}
