import type { Tally, Telling } from '../../../kit/engine/telling.ts';
import { capitalized } from '../../../kit/engine/words.ts';
import type { Event, EventOf } from './events.ts';
import type { DiceRules } from './rules.ts';
import { characterAt, TRACK_NAMES, type Character, type Table } from './table.ts';
import {
  tellAvoided,
  tellHarmed,
  tellLeveled,
  tellRecovered,
  tellRested,
  tellRisked,
} from './tell-harm.ts';
import { tellAttacked, tellRolled, tellThrew, type Told } from './tell-rolls.ts';
import { says } from './voice.ts';

function labelOf(before: Table, { who, track }: EventOf<'moved'>): string {
  const shared = track === 'fear' || before.party.length === 1;
  return shared ? TRACK_NAMES[track] : `${characterAt(before, who).name}’s ${TRACK_NAMES[track]}`;
}

function talliesOf(before: Table, events: readonly Event[]): Tally[] {
  const tallies: Tally[] = [];
  for (const event of events) {
    if (event.type !== 'moved' || event.from === event.to) continue;
    const { track, from, to } = event;
    const label = labelOf(before, event);
    // A cost and then a gain stay apart, since together they could look like nothing.
    const earlier = tallies.findLast((it) => it.label === label);
    const tone = track === 'hope' || track === 'fear' ? track : 'plain';
    if (earlier && earlier.to > earlier.from === to > from) earlier.to = to;
    else tallies.push({ label, from, to, tone });
  }
  return tallies;
}

function stateReason(character: Character, state: Character['state']): string {
  return {
    up: `${says(character, character.state === 'unconscious' ? 'wakes' : 'stays')} up.`,
    dying: `That is the last HP, so ${says(character, 'makes').replace(/^You /, 'you ')} a death move.`,
    unconscious: `${says(character, 'falls')} unconscious.`,
    dead: `${says(character, 'dies')}.`,
  }[state];
}

function tellEvent({ game }: DiceRules, before: Table, event: Event, team: boolean): Told {
  const character = characterAt(before, 'who' in event ? event.who : 0);
  const only = (reason: string): Told => ({ reasons: [reason] });
  switch (event.type) {
    case 'paid':
      return only(`${says(character, 'pays')} ${event.hope} Hope for ${event.bought}.`);
    case 'moved': {
      const { track, from, to, wanted } = event;
      const full = (track === 'hope' || track === 'fear') && wanted > 0 && to - from < wanted;
      return full ? only(`${labelOf(before, event)} can’t go above ${to}.`) : {};
    }
    case 'reshuffled':
      return only('The deck runs out, so the discards are shuffled into a new one.');
    case 'rolled':
      return tellRolled(before, event, team);
    case 'attacked':
      return tellAttacked(event);
    case 'threw':
      return tellThrew(event);
    case 'harmed':
      return tellHarmed(game, event);
    case 'overflowed':
      return only(`The Stress that doesn’t fit costs ${game.marks.overflow} HP.`);
    case 'condition': {
      const name = capitalized(event.condition);
      return only(`${says(character, 'is')} ${event.has ? 'now' : 'no longer'} ${name}.`);
    }
    case 'became':
      return only(stateReason(character, event.state));
    case 'recovered':
      return tellRecovered(character, event);
    case 'rested':
      return tellRested(event);
    case 'blazed':
      return {
        reasons: ['One last action is a critical, with no roll.'],
        outcome: { text: 'Blaze of Glory', tone: 'critical' },
      };
    case 'avoided':
      return tellAvoided(character, event);
    case 'risked':
      return tellRisked(event);
    case 'leveled':
      return tellLeveled(game, character, event.level);
    case 'new-night':
      return only('A new game night begins, and everyone may start a Tag Team again.');
  }
}

/** `before` is the table that the move was made on. */
export function tell(rules: DiceRules, before: Table, events: readonly Event[]): Telling {
  const team = events.filter((event) => event.type === 'rolled').length > 1;
  return events
    .map((event) => tellEvent(rules, before, event, team))
    .reduce<Telling>(
      (telling, { spreads = [], reasons = [], ...verdict }) => ({
        ...telling,
        ...verdict,
        spreads: [...telling.spreads, ...spreads],
        reasons: [...telling.reasons, ...reasons],
      }),
      { spreads: [], tallies: talliesOf(before, events), reasons: [] },
    );
}
