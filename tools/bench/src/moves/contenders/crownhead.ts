import { SOCKET_PATH, type ServerFrame } from '@crownhead/contracts';
import { type RunningSystem, runSystem } from '@crownhead/launcher';
import type pg from 'pg';
import { pollUntil } from '../../poll.js';
import { postJson } from '../../post-json.js';
import type { Backlog, Contender, Table } from '../contender.js';
import { checkStoredMoves, openDurableDatabase } from '../database.js';
import { jsonFrame, takeSeat, type Dialect } from '../seat.js';

export const PROCESSES = {
  embedded: ['crownhead', 'postgres'],
  cluster: [
    'gateway',
    'game',
    'clock',
    'rating',
    'analytics',
    'bot',
    'auth',
    'matchmaking',
    'postgres',
    'kafka',
    'redis',
  ],
} as const;

export const pidsOf = (system: RunningSystem): Record<string, number> =>
  Object.fromEntries(PROCESSES[system.mode].map((name) => [name, system.pid(name)]));

const DRAINED = `
  SELECT (SELECT count(*) FROM game.outbox) = 0
    AND (SELECT coalesce(sum(next_offset), 0) FROM clock.partitions) >= $1
    AND (SELECT coalesce(sum(next_offset), 0) FROM bot.partitions) >= $1 AS done`;

export const STORED_MOVES = `
  SELECT game_id AS id, array_agg(body::json #>> '{data,move}' ORDER BY seq) AS moves
  FROM game.events WHERE game_id = ANY($1) AND body::json ->> 'type' = 'MovePlayed'
  GROUP BY game_id`;

/** How many events the server has sent, each counted once. */
interface Tally {
  events: number;
}

export function createDialect(token: string, gameId: string, tally?: Tally): Dialect {
  return {
    binary: false,
    greeting: jsonFrame({ type: 'auth', id: 'auth', token }),
    encodeMove: ({ ply, move }) => jsonFrame({ type: 'move', id: `${ply}`, gameId, ply, move }),
    read(bytes, reply) {
      const frame = JSON.parse(bytes.toString()) as ServerFrame;
      if (frame.type === 'error') throw new Error(`Crownhead answered ${bytes.toString()}`);
      if (frame.type === 'event') {
        if (tally) tally.events++;
        if (frame.event.type === 'MovePlayed') return frame.event.data;
        if (frame.event.type === 'GameCreated') return 'seated';
      } else if (frame.type === 'ack' && frame.id === 'auth') {
        reply(jsonFrame({ type: 'subscribe', id: 'subscribe', gameId, after: 0 }));
      }
      return undefined;
    },
  };
}

async function openFriendGame(url: string, tally: Tally): Promise<Table> {
  const signIn = async (nickname: string) =>
    (await postJson<{ token: string }>(`${url}/v1/guests`, { nickname })).token;
  const post = <Answer>(token: string, path: string, body: object) =>
    postJson<Answer>(url + path, body, { authorization: `Bearer ${token}` });

  const [host, friend] = await Promise.all([signIn('Host'), signIn('Friend')]);
  const invite = { variant: 'american', side: 'first' };
  const { code } = await post<{ code: string }>(host, '/v1/invites', invite);
  const { gameId } = await post<{ gameId: string }>(friend, `/v1/invites/${code}/accept`, {});
  const seats = await Promise.all([
    takeSeat(url + SOCKET_PATH, createDialect(host, gameId, tally)),
    takeSeat(url + SOCKET_PATH, createDialect(friend, gameId)),
  ]);
  return { gameId, seats };
}

async function watchBacklog(database: pg.Pool, tally: Tally): Promise<Backlog> {
  const countJournal = async () =>
    Number(
      (await database.query<{ count: string }>('SELECT count(*) FROM game.events')).rows[0]?.count,
    );
  const drainTo = (events: number) =>
    pollUntil(
      `the outbox to empty and the clock and bot services to read ${events} events`,
      async () => {
        const { rows } = await database.query<{ done: boolean }>(DRAINED, [events]);
        return rows[0]?.done === true;
      },
    );

  // Counting the journal takes too long to be done in the measured time.
  let awaited = await countJournal();
  await drainTo(awaited);
  const seenBefore = tally.events;
  return {
    drain: () => drainTo((awaited += tally.events - seenBefore)),
    async confirm() {
      const stored = await countJournal();
      if (stored !== awaited) {
        throw new Error(`The journal has ${stored} events, but the drain waited for ${awaited}.`);
      }
    },
  };
}

export const crownhead = (mode: keyof typeof PROCESSES): Contender => ({
  name: mode,
  async start(defer) {
    const system = await runSystem({ mode, copies: 1, env: { CROWNHEAD_RATE_LIMITS: 'off' } });
    defer(() => system.stop());
    const database = await openDurableDatabase(system.databaseUrl, defer);
    const tally: Tally = { events: 0 };
    return {
      pids: pidsOf(system),
      openTable: () => openFriendGame(system.url, tally),
      logs: () => system.logs(),
      watchBacklog: () => watchBacklog(database, tally),
      checkStored: (played) => checkStoredMoves(database, STORED_MOVES, played),
    };
  },
});
