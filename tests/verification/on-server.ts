import { randomUUID } from 'node:crypto';
import { partitionOfGame } from '@crownhead/contracts';
import { waitUntil } from '@crownhead/launcher';
import pg from 'pg';
import { emptyQueue } from '../matchmaking/queue.fixture.js';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import {
  bodiesOf,
  insertEvents,
  inventedGame,
  playedGame,
  verdictOf,
  verifyCommand,
  whileTampered,
} from './verification.fixture.js';

const later = (instant) => new Date(Date.parse(instant) + 1).toISOString();

export function onServer(arena) {
  let ended, live, range;
  beforeAll(async () => {
    // A ticket that was left waiting could get a computer's game within the range.
    await emptyQueue(arena);
    ended = await playedGame(arena);
    live = await playedGame(arena, { ends: false });
    range = { from: ended.createdAt, to: later(live.createdAt) };
  });
  afterAll(() => live.first.resign({ gameId: live.gameId }));

  async function addToOutbox(gameId, bodies) {
    const [{ id }] = await arena.query(
      "INSERT INTO game.outbox (topic, partition, records) VALUES ('game.events', $1, $2) RETURNING id",
      [partitionOfGame(gameId), bodies.map((body) => `${gameId} ${body}`).join('\n')],
    );
    return id;
  }

  /** A job as it is while another copy runs it. */
  async function jobElsewhere(leaseLeft) {
    const id = `v-${randomUUID().replaceAll('-', '').slice(0, 24)}`;
    await arena.query(
      `INSERT INTO game.verifications (id, game_id, scope, status, attempt, lease_until, games, faults)
       VALUES ($1, $2, $3, 'running', 1, now() + $4::interval, 7, 7)`,
      [id, ended.gameId, { gameId: ended.gameId }, leaseLeft],
    );
    return { verificationId: id };
  }

  test.concurrent.each(FACES)('over %s, a game and a range pass', async (face) => {
    const operator = arena.operator(face);
    const { gameId } = ended;
    expect(await verdictOf(operator, operator.verifyGame({ gameId }))).toMatchObject({
      ...{ status: 'passed', gameId, progress: 1, games: 1, events: 8, faults: 0 },
      ...{ firstFault: null, failure: null },
    });
    const report = await verdictOf(operator, operator.verifyGames(range));
    expect(report).toMatchObject({ status: 'passed', ...range, games: 2, events: 15 });
    expect(await operator.listVerificationFaults({ verificationId: report.id })).toEqual({
      items: [],
      nextCursor: null,
    });
  });

  test.concurrent.each(FACES)('over %s, only an unfinished job is cancelled', async (face) => {
    const operator = arena.operator(face);
    const running = await jobElsewhere('1 hour');
    expect(await operator.cancelVerification(running)).toMatchObject({ status: 'cancelled' });
    const { id } = await verdictOf(operator, operator.verifyGame({ gameId: live.gameId }));
    expect((await operator.cancelVerification({ verificationId: id })).status).toBe('passed');
  });

  test.concurrent('a range has its start, not its end, and only its variant', async () => {
    const operator = arena.operator();
    const eventsIn = async (limits) =>
      (await verdictOf(operator, operator.verifyGames({ ...range, ...limits }))).events;
    const limits = [
      { to: live.createdAt },
      { from: later(ended.createdAt) },
      { variant: 'american' },
      { variant: 'pool' },
    ];
    expect(await Promise.all(limits.map(eventsIn))).toEqual([8, 7, 15, 0]);
  });

  test.concurrent(
    'a request that is sent again is the same job, and a bad one is refused',
    async () => {
      const operator = arena.operator();
      const send = () => operator.verifyGames(range, { idempotencyKey: 'one range' });
      expect((await send()).id).toBe((await send()).id);
      const { id: verificationId } = await send();
      const refusals = [
        operator.verifyGames({ from: range.to, to: range.from }),
        operator.verifyGames({ from: 'yesterday' }),
        operator.listVerificationFaults({ verificationId, cursor: 'x' }),
        operator.verifyGame({ gameId: 'x' }),
      ];
      expect(await Promise.all(refusals.map(outcomeOf))).toEqual([
        ...Array(3).fill('invalid_request'),
        'game_not_found',
      ]);
    },
  );

  test.concurrent('a game that never was does not pass', async () => {
    const operator = arena.operator();
    const verdict = verdictOf(operator, operator.verifyGame({ gameId: 'g0-0000000000000000' }));
    // Which of the two depends on whether the search ends within the request.
    expect(
      await verdict.then(
        ({ failure }) => failure,
        ({ code }) => code,
      ),
    ).toMatch(/^game_not_found|^Neither the journal nor the topic/);
  });

  test.concurrent('the job of a copy that fell silent is run again from the start', async () => {
    const operator = arena.operator();
    const job = await jobElsewhere('-1 s');
    // Any new job makes its copy look for work.
    await operator.verifyGames(range);
    expect(await verdictOf(operator, operator.getVerification(job))).toMatchObject({
      ...{ status: 'passed', games: 1, faults: 0 },
    });
  });

  test.concurrent('repeats in the topic raise no alarm', async () => {
    const { gameId } = ended;
    const bodies = await bodiesOf(arena, gameId);
    const id = await addToOutbox(gameId, [...bodies.slice(3), ...bodies]);
    const isPublished = async () =>
      (await arena.query('SELECT FROM game.outbox WHERE id = $1', [id])).length === 0;
    await waitUntil('the repeats', isPublished, 30_000);
    const operator = arena.operator();
    const report = await verdictOf(operator, operator.verifyGames(range));
    expect(report).toMatchObject({ status: 'passed', games: 2, events: 15 });
  });

  test.concurrent('the command verifies a range', async () => {
    const { from, to } = range;
    const data = `--data=${arena.system.dataDir}`;
    expect(await verifyCommand(['--from', from, '--to', to, data])).toEqual({
      exit: 0,
      output: 'Verified: 2 games, 15 events.',
    });
  });

  test('events that wait in the outbox raise no alarm, as they would if they were nowhere', async () => {
    const operator = arena.operator();
    const { gameId, bodies } = inventedGame(Date.UTC(2001, 0, 1));
    const verdict = () => verdictOf(operator, operator.verifyGame({ gameId }));
    const relay = new pg.Client(arena.system.databaseUrl);
    await relay.connect();
    await whileTampered(arena, [gameId], [insertEvents(gameId, bodies.slice(0, 3))], async () => {
      try {
        await relay.query("SELECT pg_advisory_lock(hashtext('game.outbox'))");
        await addToOutbox(gameId, bodies.slice(0, 2));
        expect((await verdict()).firstFault).toMatchObject({ seq: 3, kind: 'topic' });
        await addToOutbox(gameId, bodies.slice(2, 3));
        expect((await verdict()).status).toBe('passed');
      } finally {
        await arena.query('DELETE FROM game.outbox WHERE starts_with(records, $1)', [gameId]);
        await relay.end();
      }
    });
  });
}
