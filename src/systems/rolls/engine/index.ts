import type { Engine } from '../../../kit/engine/engine.ts';
import type { NamedRoll } from './named-roll.ts';
import { play, startTable, type Event, type Move, type Table } from './play.ts';
import { tell } from './tell.ts';

export const engine: Engine<NamedRoll, object, Table, Move, Event> = { startTable, play, tell };
