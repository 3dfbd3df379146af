import type { Contender } from '../contender.js';
import { boardgameIo } from './boardgame-io.js';
import { colyseus, colyseusWithPostgres } from './colyseus.js';
import { crownhead } from './crownhead.js';
import { wsRelay } from './ws-relay.js';

export const CONTENDERS: readonly Contender[] = [
  wsRelay,
  colyseus,
  colyseusWithPostgres,
  crownhead('embedded'),
  crownhead('cluster'),
  boardgameIo,
];
