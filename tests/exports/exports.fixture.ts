import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand } from '@crownhead/launcher';
import { DuckDBInstance } from '@duckdb/node-api';

const OPENING = ['11-15', '23-19', '8-11', '22-17'];
const on = (date, rest) => ({ from: date, to: date, ...rest });

/** Rows put straight into the projection, each set on a day of its own, long before any real game. */
export const SHELVES = {
  /** More than one scan, and many that start at the same instant. */
  many: on('2001-01-01', { games: 2_300 }),
  /** The last one's moves are not legal, so it cannot be written as PDN. */
  spoilt: on('2001-01-02', { games: 45 }),
  /** Far more than sockets can hold unread. */
  long: on('2001-01-03', { games: 2_000, plies: 400 }),
  some: on('2001-01-06', { games: 300 }),
  changing: on('2001-01-04', { games: 5 }),
  unnamed: on('2001-01-05', { games: 1 }),
};
export const daysOf = ({ from, to }) => ({ from, to });
export const idOn = (shelf, number) =>
  `g0-Shelf${shelf.from.slice(-2)}${String(number).padStart(9, '0')}`;

export const RATED_ID = idOn(SHELVES.many, 1);

export const rate = (arena, gameId) =>
  arena.query(
    `INSERT INTO analytics.game_ratings (game_id, first_before, first_after, second_before, second_after)
     VALUES ($1, 1200, 1216, 1300, 1284)`,
    [gameId],
  );

async function shelve(arena, shelf) {
  const { from, games, plies = OPENING.length } = shelf;
  const moves = Array.from({ length: plies }, (_, index) => OPENING[index % OPENING.length]);
  await arena.query(
    `WITH games AS (
       INSERT INTO analytics.games (id, started_at, ended_at, changed_at, computer, status, variant,
         mode, first_id, second_id, winner, reason, plies, clock, seq, options)
       SELECT $1 || lpad(n::text, 9, '0'), at, at, at, false, 'finished', 'american', 'friend',
         'pFirst' || $2::text, 'pSecond' || $2::text, 'first', 'resignation', $4, 'none', 9, '{}'
       FROM generate_series(1, $3) n, LATERAL (SELECT ($2 || 'T12:00Z')::timestamptz + n / 7 * interval '1 ms' AS at) t
       RETURNING id)
     INSERT INTO analytics.game_moves (game_id, end_seq, moves, spent_ms)
     SELECT id, 9, $5, array_fill(250, ARRAY[$4::int]) FROM games`,
    [idOn(shelf, 0).slice(0, -9), from, games, plies, moves],
  );
}

export function useShelves(arena) {
  beforeAll(async () => {
    await Promise.all(Object.values(SHELVES).map((shelf) => shelve(arena, shelf)));
    await rate(arena, RATED_ID);
    await arena.query("UPDATE analytics.game_moves SET moves = '{1-32}' WHERE game_id = $1", [
      idOn(SHELVES.spoilt, SHELVES.spoilt.games),
    ]);
  });
  afterAll(() =>
    arena.query(`
      DELETE FROM analytics.games WHERE id LIKE 'g0-Shelf%';
      DELETE FROM analytics.game_moves WHERE game_id LIKE 'g0-Shelf%';
      DELETE FROM analytics.game_ratings WHERE game_id LIKE 'g0-Shelf%'`),
  );
}

/** Gives the path of a file in a folder that is removed after the tests. */
export function useFiles() {
  let folder;
  beforeAll(() => void (folder = mkdtempSync(join(tmpdir(), 'crownhead-exports-'))));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name) => join(folder, name);
}

export const request = (arena, what, query, { token = arena.operatorToken, signal } = {}) =>
  fetch(`${arena.system.url}/v1/exports/${what}?${new URLSearchParams(query)}`, {
    headers: { authorization: `Bearer ${token}` },
    signal,
  });

/** As text, with any byte order mark. */
export async function download(arena, what, query) {
  const response = await request(arena, what, query);
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!response.ok) throw new Error(bytes.toString());
  return { bytes, text: bytes.toString(), watermark: response.headers.get('export-watermark') };
}

export const parseLines = (text) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
export const rowsOf = async (...call) => parseLines((await download(...call)).text);

export async function crownhead(args, env) {
  const run = runCommand(args, env);
  return { exit: await run.exited, output: run.output().trim() };
}

export async function duck(query) {
  const instance = await DuckDBInstance.create(':memory:', { threads: '1' });
  const connection = await instance.connect();
  try {
    return (await connection.runAndReadAll(query)).getRowObjectsJS();
  } finally {
    connection.closeSync();
    instance.closeSync();
  }
}

/** Dates become ISO text, as in NDJSON. */
export const asJson = (rows) => JSON.parse(JSON.stringify(rows));

/** A loopback proxy whose first connection brings so many bytes, and then ends or falls silent. */
export async function startShortProxy(arena, bytes, { ends = false } = {}) {
  const { hostname, port } = new URL(arena.system.url);
  const sockets = [];
  const server = createServer((client) => {
    let room = sockets.length === 0 ? bytes : Infinity;
    const target = connect(Number(port), hostname);
    sockets.push(client, target);
    client
      .on('error', () => {})
      .on('close', () => target.destroy())
      .pipe(target);
    target
      .on('error', () => {})
      .on('data', (chunk) => {
        if (room <= 0) return;
        client.write(chunk.subarray(0, room));
        room -= chunk.length;
        if (room <= 0 && ends) client.end();
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => sockets.forEach((socket) => socket.destroy());
  return arena.closeLater({
    url: `http://127.0.0.1:${server.address().port}`,
    cut,
    close() {
      cut();
      server.close();
    },
  });
}
