import type { Engine } from '../../../kit/engine/engine.ts';
import type { Event } from './events.ts';
import type { HouseRules } from './house-rules.ts';
import type { Move } from './moves.ts';
import { play } from './play.ts';
import { startTable, type Seating } from './setup.ts';
import type { Table } from './table.ts';
import { tell } from './tell.ts';

export const engine: Engine<HouseRules, Seating, Table, Move, Event> = { startTable, play, tell };
