import { waitUntil } from '@crownhead/launcher';
import { verifyEvents } from '@crownhead/referee';

export const moverOf = ({ first, second }, ply) => (ply % 2 === 1 ? first : second);

/** Plays moves in turn, and gives the answer to the last. */
export async function play(table, moves, firstPly = 1) {
  let answer;
  for (const [index, move] of moves.entries()) {
    const ply = firstPly + index;
    answer = await moverOf(table, ply).move({ gameId: table.gameId, ply, move });
  }
  return answer;
}

/** Keeps every event that a client's watch gives. */
export function follow(client, gameId, options) {
  const events = [];
  let failure;
  (async () => {
    for await (const event of client.watch(gameId, options)) events.push(event);
  })().catch((error) => (failure = error));

  async function upTo(what, isIt, timeoutMs = 30_000) {
    const hasCome = () => {
      if (failure) throw failure;
      return events.some(isIt);
    };
    await waitUntil(`${what} of ${gameId}`, hasCome, timeoutMs);
    return events;
  }
  return {
    events,
    upToSeq: (seq) => upTo(`event ${seq}`, (event) => event.seq >= seq),
    upToEnd: (timeoutMs) => upTo('the end', ({ type }) => type === 'GameEnded', timeoutMs),
  };
}

export const ofType = (events, type) => events.filter((event) => event.type === type);
export const movesIn = (events) => ofType(events, 'MovePlayed').map(({ data }) => data.move);

/** Gives the state that the events replay to. */
export function expectVerified(events) {
  const { state, ...verdict } = verifyEvents(events);
  expect(verdict).toEqual({ ok: true });
  return state;
}

export async function verifiedLog(client, gameId) {
  const { items, hasMore } = await client.listGameEvents({ gameId });
  expect(hasMore).toBe(false);
  expectVerified(items);
  return items;
}

/** The code that a request is refused with, or "accepted". */
export const outcomeOf = (request) =>
  request.then(
    () => 'accepted',
    (error) => error.code ?? error,
  );
