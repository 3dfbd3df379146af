import { expectVerified, ofType } from '../support/games.js';
import { LONGEST_THOUGHT_MS } from './crowd.js';

/** An interruption shorter than this may be charged to a player. */
const UNCREDITED_MS = 3_000;

/** A game's first move is on no clock, and waits until the whole crowd is seated. */
const charged = (events) => ofType(events, 'MovePlayed').filter(({ data }) => data.ply > 1);

/** Each game's events, straight from the journal's table. */
export async function readJournal(arena, games) {
  const journal = new Map(games.map(({ gameId }) => [gameId, []]));
  const rows = await arena.query(
    'SELECT game_id, body FROM game.events WHERE game_id = ANY($1) ORDER BY seq',
    [[...journal.keys()]],
  );
  for (const row of rows) journal.get(row.game_id).push(JSON.parse(row.body));
  return journal;
}

export function checkGames({ games, failures }, journal) {
  for (const { gameId, acknowledged, seen } of games) {
    const log = journal.get(gameId);
    expectVerified(log);

    const played = ofType(log, 'MovePlayed');
    const overcharged = charged(log).filter(
      ({ data }) => data.spentMs > LONGEST_THOUGHT_MS + UNCREDITED_MS,
    );
    expect(overcharged).toEqual([]);
    expect(log.at(-1)).toMatchObject({ gameId, data: { reason: 'resignation' } });

    const stored = played.map(({ seq, data: { ply, move } }) => ({ ply, move, seq }));
    expect(acknowledged.toSorted((a, b) => a.ply - b.ply)).toMatchObject(stored);
    expect(seen).toEqual({ first: log, second: log });
  }
  expect(failures).toEqual([]);
}

const gapsIn = (times) => times.slice(1).map((at, index) => at - times[index]);

export function figuresOf({ games }, journal) {
  const events = [...journal.values()].flat();
  const timelines = games.flatMap(({ movesSeenAt }) => Object.values(movesSeenAt));
  return {
    acknowledgedMoves: games.flatMap(({ acknowledged }) => acknowledged).length,
    longestPauseMs: Math.max(...timelines.flatMap(gapsIn)),
    longestChargeMs: Math.max(...charged(events).map(({ data }) => data.spentMs)),
    clockCredits: ofType(events, 'ClockCredited').length,
  };
}
