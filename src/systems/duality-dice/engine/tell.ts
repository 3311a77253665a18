import {
  labelled,
  told,
  toldOutcome,
  type Draft,
  type Tally,
  type Telling,
} from '../../../kit/engine/telling.ts';
import type { Message } from '../../../kit/messages/message.ts';
import { say as common } from '../../duality/engine/words/index.ts';
import type { Event, EventOf } from './events.ts';
import { namedCondition, namedTrack, naming } from './names.ts';
import type { DiceRules } from './rules.ts';
import { characterAt, type Character, type Table } from './table.ts';
import {
  tellAvoided,
  tellHarmed,
  tellLeveled,
  tellRecovered,
  tellRested,
  tellRisked,
} from './tell-harm.ts';
import { tellAttacked, tellRolled, tellThrew, type Told } from './tell-rolls.ts';
import { say } from './words/index.ts';

function labelOf(before: Table, { who, track }: EventOf<'moved'>): Message {
  const thing = namedTrack(track);
  if (track === 'fear' || before.party.length === 1) return thing;
  return common.message('owned', { name: characterAt(before, who).name, thing });
}

function talliesOf(before: Table, events: readonly Event[]): Tally[] {
  const tallies: Tally[] = [];
  for (const event of events) {
    if (event.type !== 'moved' || event.from === event.to) continue;
    const { who, track, from, to } = event;
    const of = track === 'fear' ? track : `${who}.${track}`;
    // A cost and then a gain stay apart, since together they could look like nothing.
    const earlier = tallies.findLast((it) => it.of === of);
    const tone = track === 'hope' || track === 'fear' ? track : 'plain';
    if (earlier && earlier.to > earlier.from === to > from) earlier.to = to;
    else tallies.push({ ...labelled(labelOf(before, event)), of, from, to, tone });
  }
  return tallies;
}

function stateReason(character: Character, state: Character['state']): Message {
  const up = character.state === 'unconscious' ? 'wakes' : 'staysUp';
  const keys = { up, dying: 'lastHp', unconscious: 'fallsUnconscious', dead: 'dies' } as const;
  return say.message(keys[state], naming(character));
}

function tellEvent({ game }: DiceRules, before: Table, event: Event, team: boolean): Told {
  const character = characterAt(before, 'who' in event ? event.who : 0);
  const only = (reason: Message): Told => ({ reasons: [reason] });
  switch (event.type) {
    case 'paid':
      return only(
        say.message('pays', { ...naming(character), hope: event.hope, purchase: event.purchase }),
      );
    case 'moved': {
      const { track, from, to, wanted } = event;
      const full = (track === 'hope' || track === 'fear') && wanted > 0 && to - from < wanted;
      return full
        ? only(common.message('capped', { thing: labelOf(before, event), most: to }))
        : {};
    }
    case 'reshuffled':
      return only(common.message('reshuffled'));
    case 'rolled':
      return tellRolled(before, event, team);
    case 'attacked':
      return tellAttacked(event);
    case 'threw':
      return tellThrew(event);
    case 'harmed':
      return tellHarmed(game, event);
    case 'overflowed':
      return only(say.message('overflowed', { hp: game.marks.overflow }));
    case 'condition': {
      const values = { ...naming(character), condition: namedCondition(event.condition) };
      return only(say.message(event.has ? 'gainsCondition' : 'losesCondition', values));
    }
    case 'became':
      return only(stateReason(character, event.state));
    case 'recovered':
      return tellRecovered(character, event);
    case 'rested':
      return tellRested(event);
    case 'blazed':
      return {
        reasons: [say.message('lastAction')],
        outcome: toldOutcome(say.message('blazeOfGlory'), 'critical'),
      };
    case 'avoided':
      return tellAvoided(character, event);
    case 'risked':
      return tellRisked(event);
    case 'leveled':
      return tellLeveled(game, character, event.level);
    case 'new-night':
      return only(common.message('newNight'));
  }
}

/** `before` is the table that the move was made on. */
export function tell(rules: DiceRules, before: Table, events: readonly Event[]): Telling {
  const team = events.filter((event) => event.type === 'rolled').length > 1;
  const draft = events
    .map((event) => tellEvent(rules, before, event, team))
    .reduce<Draft>(
      (telling, { spreads = [], reasons = [], ...verdict }) => ({
        ...telling,
        ...verdict,
        spreads: [...telling.spreads, ...spreads],
        reasons: [...telling.reasons, ...reasons],
      }),
      { spreads: [], tallies: talliesOf(before, events), reasons: [] },
    );
  return told(draft);
}
