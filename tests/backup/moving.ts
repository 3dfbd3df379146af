import { statSync } from 'node:fs';
import { runCommand, runSystem, waitUntil } from '@crownhead/launcher';
import { admin, bearing, idOf } from '../accounts/accounts.fixture.js';
import { readAll } from '../audit/audit.fixture.js';
import { startCrowd } from '../faults/crowd.js';
import { members, rankedPair } from '../insights/ranked.fixture.js';
import { emptyQueue, untilNoRows } from '../matchmaking/queue.fixture.js';
import { rebuild, serverVariables, settle } from '../projections/projections.fixture.js';
import { expectBalancedBooks } from '../ratings/books.fixture.js';
import { ofType, outcomeOf, play, verifiedLog } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { startContainersIfPossible } from '../support/servers.js';
import { signIn } from '../support/sign-in.js';
import { holding, succeeds } from './backup.fixture.js';

const AN_HOUR = { kind: 'fischer', mainMs: 3_600_000, incrementMs: 0 };

/** Leaves work on its way at the cut: a result that rating has not read, and a game in an outbox. */
async function leaveWorkUndone(arena, pair) {
  const { mode, databaseUrl } = arena.system;
  const lock = `
    BEGIN; SELECT pg_advisory_lock(hashtext('matchmaking.outbox'));
    ${mode === 'embedded' ? 'SELECT FROM rating.partitions FOR UPDATE' : ''}`;
  if (mode === 'cluster') await arena.system.stopProcess('rating');
  const holder = await holding(databaseUrl, lock);
  await pair.lose(0);
  const [host, friend] = await Promise.all([arena.guest(), arena.guest({ retryForMs: 0 })]);
  const { code } = await host.createInvite({ variant: 'pool' });
  void outcomeOf(friend.acceptInvite({ code }));
  const untaken = 'SELECT FROM matchmaking.invites WHERE code = $1 AND game_id IS NULL';
  await untilNoRows(arena, 'the invite to be taken', untaken, [code]);
  return { code, release: () => holder.end() };
}

/** Takes a backup in the midst of play, and gives what must be in it, and what came after. */
async function backUpDuringPlay(arena, file) {
  const { dataDir } = arena.system;
  await (await rankedPair(await members(arena, 'João', 'Ольга'), 'russian')).loseInTurn([0, 1]);
  const crowd = await startCrowd(arena, { games: 16, rated: 6, computer: 1, signIn });
  const slow = await arena.startGame({ timeControl: AN_HOUR });
  await play(slow, OPENING.slice(0, 2));
  const rated = () => crowd.games.filter(({ kind }) => kind === 'rated');
  await crowd.until('the rated games to start', () => rated().length >= 6);
  await crowd.playsOn(2);
  const pair = await rankedPair(await members(arena, 'An', 'Hà'), 'brazilian');
  const { key: apiKey } = await pair.clients[0].createApiKey({ name: 'Before' });
  const undone = await leaveWorkUndone(arena, pair);

  const acknowledged = crowd.games.flatMap(({ gameId, acknowledged }) =>
    acknowledged.map(({ seq, move }) => ({ gameId, seq, move })),
  );
  const env = arena.system.inContainers ? serverVariables(arena.system) : {};
  const { takenAt } = await succeeds(['backup', file, `--data=${dataDir}`], env);
  await undone.release();
  const playedOn = crowd.games.flatMap((game) => game.acknowledged).length - acknowledged.length;
  expect(playedOn).toBeGreaterThan(0);

  await play(slow, OPENING.slice(2, 3), 3);
  const { refreshToken } = await arena.connect().refreshTokens({
    refreshToken: slow.second.session.refreshToken,
  });
  expect(crowd.failures).toEqual([]);
  crowd.close();
  return { crowd, pair, slow, apiKey, undone, acknowledged, takenAt, refreshToken };
}

const projectionsOf = async (arena, tables) => {
  const rows = {};
  // Versions, and tallies of nobody, depend on how records were batched. A rebuild tells of itself.
  const read = (table) => `
    SELECT (to_jsonb(t) - 'version')::text AS row FROM ${table} t
    WHERE t::text NOT LIKE '%ProjectionRebuilt%' AND NOT to_jsonb(t) @> '{"players": 0}'
    ORDER BY 1`;
  for (const table of tables) rows[table] = await arena.query(read(table));
  return rows;
};

/** Replaces the arena's system by one of the given kind, restored from a backup of it. */
export function moveTo(mode, arena, env, scratch) {
  let before, restoredAt, operator;
  const journalOf = async (gameId) =>
    (
      await arena.query('SELECT body FROM game.events WHERE game_id = $1 ORDER BY seq', [gameId])
    ).map(({ body }) => JSON.parse(body));

  beforeAll(async () => {
    const file = scratch('backup.tar.gz');
    before = await backUpDuringPlay(arena, file);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    await arena.system.stop();

    const containers = mode === 'cluster' ? await startContainersIfPossible() : undefined;
    async function prepare(dataDir) {
      const kind = mode === 'cluster' ? ['--cluster'] : [];
      const servers = containers ? serverVariables(containers.addresses) : {};
      await succeeds(['restore', file, `--data=${dataDir}`, ...kind], servers);
      restoredAt = Date.now();
    }
    const system = await runSystem({ mode, env, prepare, servers: containers?.servers });
    const stop = () => system.stop().finally(containers?.stop);
    arena.system = { ...system, stop, inContainers: Boolean(containers) };
    operator = bearing(arena, (await admin(arena, 'token')).output);
  }, 240_000);

  const again = (client) => arena.connect({ session: client.session });

  test('a live game goes on from the cut, and the time between is credited', async () => {
    const { slow, takenAt } = before;
    const table = { gameId: slow.gameId, first: again(slow.first), second: again(slow.second) };
    // The third move of the old installation came after the cut.
    await play(table, ['9-14', '22-17'], 3);
    const log = await verifiedLog(table.first, slow.gameId);
    const [, second, third] = ofType(log, 'MovePlayed');
    const turn = log.slice(second.seq, third.seq);
    const creditMs = ofType(turn, 'ClockCredited').reduce(
      (sum, { data }) => sum + data.creditMs,
      0,
    );
    const gapMs = restoredAt - Date.parse(takenAt);
    expect(creditMs).toBeGreaterThanOrEqual(gapMs);
    expect(third.data.spentMs).toBeLessThanOrEqual(
      Date.parse(third.at) - Date.parse(second.at) - gapMs,
    );
  });

  test("the crowd's games go on, and none is charged for the gap", async () => {
    const gapMs = restoredAt - Date.parse(before.takenAt);
    let moved = 0;
    async function goOn({ gameId, kind, ...seats }) {
      const old = (await journalOf(gameId)).filter(({ at }) => Date.parse(at) < restoredAt);
      const plies = ofType(old, 'MovePlayed').length;
      if (kind === 'computer' || plies < 2 || ofType(old, 'GameEnded').length > 0) return;
      const { legalMoves, turn } = await operator.getGame({ gameId });
      const move =
        seats[turn] && again(seats[turn]).move({ gameId, ply: plies + 1, move: legalMoves[0] });
      // On a slow machine, a clock of 5 s may have run out since the start. Its credit shows why.
      if (move && (await outcomeOf(move)) === 'accepted') moved++;
      else
        expect([kind, (await operator.getGame({ gameId })).status]).toEqual(['friend', 'finished']);
      const [next] = (await journalOf(gameId)).slice(old.length);
      expect(next.type).toBe('ClockCredited');
      expect(next.data.creditMs).toBeGreaterThanOrEqual(gapMs);
    }
    await Promise.all(before.crowd.games.map(goOn));
    expect(moved).toBeGreaterThan(0);
  });

  test('every move that was acknowledged before the backup began is there', async () => {
    const stored = await arena.query(`
      SELECT game_id AS "gameId", seq, body::json->'data'->>'move' AS move FROM game.events`);
    expect(before.acknowledged.length).toBeGreaterThan(20);
    expect(stored).toEqual(expect.arrayContaining(before.acknowledged));
  });

  test('an invite that was accepted gets its game', async () => {
    const unstarted = `
      SELECT FROM matchmaking.invites i WHERE game_id IS NOT NULL
      AND NOT EXISTS (SELECT FROM game.events e WHERE e.game_id = i.game_id)`;
    await untilNoRows(arena, 'every accepted invite to have its game', unstarted);
    const read = () => operator.getInvite({ code: before.undone.code });
    await waitUntil('the game to be told', async () => (await read()).gameId);
  });

  test('API keys work, and so does a refresh token from after the cut', async () => {
    const { apiKey, pair, refreshToken, slow } = before;
    expect(await bearing(arena, apiKey).getAccount()).toMatchObject({ id: pair.ids[0] });
    const { player } = await arena.connect().refreshTokens({ refreshToken });
    expect(player.id).toBe(idOf(slow.second));
  });

  test('each rated game has moved ratings once', async () => {
    await emptyQueue(arena);
    await waitUntil('all games to end', async () => {
      const live = await arena.query('SELECT id FROM game.live_games');
      for (const { id: gameId } of live)
        await outcomeOf(operator.endGame({ gameId, outcome: 'draw', reason: 'other' }));
      await settle(arena);
      return (await arena.query('SELECT FROM game.live_games')).length === 0;
    });
    await settle(arena);
    await expectBalancedBooks(arena);
    const ranked = await arena.query(`
      SELECT id, (SELECT count(*)::int FROM rating.ledger WHERE game_id = id) AS entries
      FROM game.summaries WHERE summary->>'mode' = 'ranked' AND summary->>'status' = 'finished'`);
    expect(ranked.filter(({ entries }) => entries !== 2)).toEqual([]);
    expect(ranked).toContainEqual({ id: before.pair.gameIds[0], entries: 2 });
    const found = await readAll((input) => operator.searchGames(input), {
      limit: 100,
    });
    expect(found).toHaveLength((await arena.query('SELECT FROM game.summaries')).length);
  });

  test('the journal verifies against the topic, and a rebuild changes nothing', async () => {
    const listing = runCommand(['rebuild', '--json']);
    const verdict = await succeeds(['audit', 'verify', `--data=${arena.system.dataDir}`]);
    const [{ events }] = await arena.query('SELECT count(*)::int AS events FROM game.events');
    expect(verdict).toMatchObject({ status: 'passed', events });

    await listing.exited;
    const tables = listing
      .output()
      .trim()
      .split('\n')
      .flatMap((line) => JSON.parse(line).tables);
    const projections = await projectionsOf(arena, tables);
    await rebuild(arena, 'all');
    await settle(arena);
    expect(await projectionsOf(arena, tables)).toEqual(projections);
  });
}
