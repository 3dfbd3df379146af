import { waitUntil } from '@crownhead/launcher';
import { FACES } from '../support/arena.js';
import { follow, outcomeOf, play, verifiedLog } from '../support/games.js';
import { findLine, OPENING } from '../support/lines.js';
import { openRawSocket } from '../support/raw-socket.js';

const UNTIMED = { timeControl: { kind: 'none' } };

export function resuming(arena) {
  test.each(FACES)('%s lists and watches from any seq', async (face) => {
    const table = await arena.startGame({ face, ...UNTIMED });
    const { gameId, first, second } = table;
    const { seq } = await play(table, OPENING.slice(0, 3));
    const cursors = Array.from({ length: seq + 2 }, (_, after) => after);
    // All on one client, so the later ones join a subscription that is already under way.
    const watches = [];
    for (const after of cursors.toReversed()) watches[after] = follow(second, gameId, { after });
    await play(table, OPENING.slice(3), 4);
    await first.resign({ gameId });

    const log = await verifiedLog(first, gameId);
    for (const after of cursors) {
      expect(await watches[after].upToEnd()).toEqual(log.slice(after));
      expect((await first.listGameEvents({ gameId, after })).items).toEqual(log.slice(after));
    }
  });

  test('the server itself sends each event once and in order, whenever a socket joins', async () => {
    const table = await arena.startGame(UNTIMED);
    const { gameId } = table;
    const { moves } = findLine({
      variant: 'american',
      isWanted: ({ outcome }) => outcome.reason === 'no_moves',
    });
    const { urls } = arena.system;
    const sockets = await Promise.all(
      moves.map((_, index) => openRawSocket(arena, undefined, urls[index % urls.length])),
    );
    const cursorOf = (index) => (index % 3 === 0 ? index : index >> 1);
    for (const [index, move] of moves.entries()) {
      sockets[index].send({ type: 'subscribe', id: 1, gameId, after: cursorOf(index) });
      await play(table, [move], index + 1);
    }

    const log = await verifiedLog(table.first, gameId);
    for (const [index, { events }] of sockets.entries()) {
      await waitUntil('the end', () => events.at(-1)?.type === 'GameEnded');
      expect(events).toEqual(log.slice(cursorOf(index)));
    }
  });

  test('a second subscribe replaces the first, and unsubscribe ends it', async () => {
    const table = await arena.startGame(UNTIMED);
    const { gameId, first } = table;
    const witness = follow(first, gameId);
    const socket = await openRawSocket(arena);
    const seqs = () => socket.events.map(({ seq }) => seq);

    await play(table, OPENING.slice(0, 1));
    await socket.ask({ type: 'subscribe', id: 1, gameId, after: 0 });
    await waitUntil('the stored events', () => seqs().length === 2);
    await socket.ask({ type: 'subscribe', id: 2, gameId, after: 1 });
    await play(table, OPENING.slice(1, 2), 2);
    await waitUntil('the live event', () => seqs().includes(3));
    await socket.ask({ type: 'unsubscribe', id: 3, gameId });
    await witness.upToSeq((await play(table, OPENING.slice(2), 3)).seq);
    await socket.ask({ type: 'ping', id: 4 });
    expect(seqs()).toEqual([1, 2, 2, 3]);
  });

  test("a client's watcher can leave without ending the game's others", async () => {
    const table = await arena.startGame(UNTIMED);
    const { gameId, first } = table;
    const leave = new AbortController();
    const [leaver, stayer] = [follow(first, gameId, leave), follow(first, gameId)];
    await leaver.upToSeq(1);
    leave.abort();
    const { seq } = await play(table, OPENING);
    expect(await stayer.upToSeq(seq)).toEqual(await verifiedLog(first, gameId));
    expect(leaver.events).toHaveLength(1);
  });

  test.each(['GraphQL', 'WebSocket'])(
    '%s refuses to watch a game that is not there',
    async (face) => {
      const events = arena.connect({ face }).watch('g0-0000000000000000');
      expect(await outcomeOf(events.next())).toBe('game_not_found');
    },
  );
}
