import { LIST_SYSTEMS, SYSTEMS } from '../../book/systems.ts';
import { byId } from '../../kit/engine/rule-set.ts';
import type { Message } from '../../kit/messages/message.ts';
import type { Release } from './release.ts';
import { say } from './words/index.ts';

type Rules = Release['rules'];
type Entries = Rules['games'];

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? value.map(valueText).join(', ') : say('none');
  if (!isGroup(value)) return value === undefined ? say('none') : String(value);
  return Object.entries(value)
    .map(([key, it]) => `${key} ${valueText(it)}`)
    .join(' ');
}

interface Change {
  path: string[];
  before: string;
  after: string;
}

function changesIn(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (!isGroup(before) && !isGroup(after)) {
    const change = { path, before: valueText(before), after: valueText(after) };
    return change.before === change.after ? [] : [change];
  }
  const [old, now] = [isGroup(before) ? before : {}, isGroup(after) ? after : {}];
  return [...new Set([...Object.keys(now), ...Object.keys(old)])].flatMap((key) =>
    changesIn(byId(old, key), byId(now, key), [...path, key]),
  );
}

/** What a reader calls the commonest keys. Others go by the key's own words. */
const NAMES: Record<string, Message> = Object.assign({}, ...SYSTEMS.map((it) => it.keyNames));

function lineOf(subject: string, { path, before, after }: Change): string {
  const keys = path
    .map((key) => key.replace(/(?<=[a-z])[A-Z]/g, (it) => ` ${it.toLowerCase()}`))
    .join(' ');
  const name = byId(NAMES, keys) ?? say('ruleKey', { keys });
  return say('changedRule', { subject, name, before, after });
}

export function titleOf(entries: Entries, id: string): string {
  return String(byId(entries, id)?.['title'] ?? id);
}

function entryLines(kind: string, before: Rules, after: Rules): string[] {
  const [old = {}, now = {}] = [before[kind], after[kind]];
  const games = { ...before.games, ...after.games };
  const gone = Object.keys(old).filter((id) => !byId(now, id));
  const kept = Object.entries(now).flatMap(([id, { games: terms, ...entry }]) => {
    const title = titleOf(now, id);
    const found = byId(old, id);
    if (!found) return [say('added', { kind, title })];
    const { games: oldTerms, ...oldEntry } = found;
    const [was, is] = [isGroup(oldTerms) ? oldTerms : {}, isGroup(terms) ? terms : {}];
    const inGames = Object.keys({ ...is, ...was }).flatMap((game) => {
      const name = titleOf(games, game);
      if (!byId(was, game)) return [say('nowInGame', { title, game: name })];
      if (!byId(is, game)) return [say('noLongerInGame', { title, game: name })];
      return changesIn(was[game], is[game]).map((it) =>
        lineOf(say('inGame', { title, game: name }), it),
      );
    });
    return [...changesIn(oldEntry, entry).map((it) => lineOf(title, it)), ...inGames];
  });
  return [...kept, ...gone.map((id) => say('removed', { kind, title: titleOf(old, id) }))];
}

/** A line for each number or choice that differs between two releases' rules. */
export function ruleChanges(before: Rules, after: Rules): string[] {
  // A book that plays by no core rules keeps none, so there is nothing to compare.
  const kept = [before, after].every(({ core }) => Object.keys(core).length > 0);
  return [
    ...(kept ? changesIn(before.core, after.core) : []).map((change) =>
      lineOf(say('coreRules'), change),
    ),
    ...['games', 'twists', ...LIST_SYSTEMS.map((it) => it.id)].flatMap((kind) =>
      entryLines(kind, before, after),
    ),
  ];
}
