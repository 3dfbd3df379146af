import { createGame, decide, snapshotOf, view } from '@crownhead/referee';
import { checkGame } from './check.js';

function resignedGame() {
  const moment = { now: 1_000_000, downtimeMs: 0 };
  const players = { first: { id: 'an', computer: null }, second: { id: 'binh', computer: null } };
  const created = createGame(
    'g0-0123456789abcdef',
    { variant: 'american', options: {}, timeControl: { kind: 'none' }, mode: 'friend', players },
    { ...moment, actor: 'system', commandId: '1' },
  );
  const by = (commandId) => ({ ...moment, actor: 'an', commandId });
  const moved = decide(created.state, { type: 'PlayMove', ply: 1, move: '11-15' }, by('2'));
  const ended = decide(moved.state, { type: 'Resign' }, by('3'));
  const log = [created, moved, ended].flatMap(({ events }) =>
    events.map(({ json }) => JSON.parse(json)),
  );
  return { game: view(snapshotOf(ended.state), moment), log };
}

test('a sound game passes', () => {
  const { game, log } = resignedGame();
  expect(() => checkGame(game, log, log)).not.toThrow();
});

test('a changed event is named', () => {
  const { game, log } = resignedGame();
  log[1].data.move = '9-13';
  expect(() => checkGame(game, log, log)).toThrow('at event 2');
});

test('the players must have seen the same events', () => {
  const { game, log } = resignedGame();
  expect(() => checkGame(game, log, log.slice(1))).toThrow('different events');
});

test("the server's result must be the log's", () => {
  const { game, log } = resignedGame();
  const result = { winner: 'first', reason: 'resignation' };
  expect(() => checkGame({ ...game, result }, log, log)).toThrow('replays to');
});
