import { changedTables } from './changed-tables.js';
import { command } from './command.js';
import { corrections } from './corrections.js';
import { identical } from './identical.js';
import { whilePlaying } from './while-playing.js';

export function projections(arena) {
  describe('corrections', () => corrections(arena));
  describe('the command', () => command(arena));
  describe('whose tables change', () => changedTables(arena));
  describe('while games go on', () => whilePlaying(arena));
  describe('after a thousand games', () => identical(arena));
}
