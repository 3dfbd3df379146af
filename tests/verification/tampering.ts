import { readAll } from '../audit/audit.fixture.js';
import { FACES } from '../support/arena.js';
import {
  bodiesOf,
  insertEvents,
  inventedGame,
  newSigner,
  playedGame,
  quoted,
  rewritten,
  verdictOf,
  verifyCommand,
  whileTampered,
} from './verification.fixture.js';

const forger = newSigner('forger');
const UNSIGN = 'DELETE FROM game.signatures WHERE $game';
const EMPTY = 'DELETE FROM game.events WHERE $game';
const edit = (seq, body) => `UPDATE game.events SET body = ${body} WHERE $game AND seq = ${seq}`;
const drop = (which) => `DELETE FROM game.events WHERE $game AND seq ${which}`;

/** What is done to a game, the `seq` and kind of its fault, and the statements that do it. */
const CASES = [
  ['a changed move', 3, 'replay', () => [edit(3, "replace(body, '23-19', '24-19')")]],
  ['a row that is no JSON', 1, 'replay', () => [edit(1, "'?'")]],
  ['a row spelt otherwise', 2, 'topic', () => [edit(2, "' ' || body")]],
  ['a deleted row', 4, 'replay', () => [drop('= 4')]],
  ['a deleted ending', 8, 'signature', () => [drop('= 8')]],
  ['a deleted ending and signature', 8, 'topic', () => [drop('= 8'), UNSIGN]],
  ['a deleted signature', 8, 'signature', () => [UNSIGN]],
  ['a deleted game', 1, 'topic', () => [EMPTY, UNSIGN]],
  [
    'a renumbered row',
    8,
    'replay',
    () => ['UPDATE game.events SET seq = 20 WHERE $game AND seq = 8'],
  ],
  ['an added row', 9, 'replay', (id, bodies) => [insertEvents(id, [bodies[7]], 9)]],
  [
    'two rows joined in one',
    7,
    'replay',
    (_, bodies) => [edit(7, quoted(bodies.slice(6).join('\n'))), drop('= 8')],
  ],
  ['a rewritten game', 5, 'topic', (id, bodies) => [EMPTY, insertEvents(id, rewritten(bodies, 5))]],
  [
    'an ending that is signed by a key in the database',
    8,
    'signature',
    (id, bodies) => {
      const forged = rewritten(bodies, 8);
      return [EMPTY, UNSIGN, insertEvents(id, forged), forger.insertSignature(forged[7])];
    },
  ],
  ['a game in play that is cut off', 6, 'topic', () => [drop('> 5')], 'live'],
  [
    'a deleted void',
    9,
    'topic',
    () => [drop('= 9'), 'DELETE FROM game.signatures WHERE $game AND seq = 9'],
    'voided',
  ],
];

export function tampering(arena) {
  async function prepare([what, seq, kind, tamper, state]) {
    const game = await playedGame(arena, { ends: state !== 'live' });
    const { gameId } = game;
    if (state === 'voided') await arena.operator().voidGame({ gameId, reason: 'mistake' });
    const statements = tamper(gameId, await bodiesOf(arena, gameId));
    return {
      ...{ ...game, state, fault: { what, seq, kind } },
      statements: statements.map((text) => text.replace('$game', `game_id = '${gameId}'`)),
    };
  }

  const allFaults = (operator, { id: verificationId }, limit) =>
    readAll(operator.listVerificationFaults, { verificationId, limit });

  test('every change to the journal is found: in its game, in a range and among all games', async () => {
    const operator = arena.operator();
    const games = await Promise.all(CASES.map(prepare));
    const [from] = games.map(({ createdAt }) => createdAt).sort();
    const invented = inventedGame(Date.parse(from));
    const damaged = [
      ...games,
      {
        gameId: invented.gameId,
        fault: { what: 'an invented game', seq: 1, kind: 'topic' },
        statements: [insertEvents(invented.gameId, invented.bodies.slice(0, 3))],
      },
    ];
    const gameIds = damaged.map(({ gameId }) => gameId);
    const expectFaults = (faults) =>
      expect(
        damaged.map(({ gameId, fault: { what } }) => {
          const { seq, kind } = faults.find((fault) => fault?.gameId === gameId) ?? {};
          return { what, seq, kind };
        }),
      ).toEqual(damaged.map(({ fault }) => fault));

    async function expectAllFound() {
      const data = `--data=${arena.system.dataDir}`;
      const [command, range, all, ...singles] = await Promise.all([
        verifyCommand(['--game', gameIds[0], data]),
        verdictOf(operator, operator.verifyGames({ from, variant: 'american' })),
        verdictOf(operator, operator.verifyGames({})),
        ...gameIds.map((gameId) => verdictOf(operator, operator.verifyGame({ gameId }))),
      ]);
      expectFaults(singles.map(({ firstFault }) => firstFault));
      expectFaults(await allFaults(operator, all, 100));
      expect(range).toMatchObject({ status: 'faulty', faults: damaged.length });
      for (const face of FACES) {
        const faults = await allFaults(arena.operator(face), range, 6);
        expect(faults).toHaveLength(damaged.length);
        expectFaults(faults);
      }
      expect(command).toEqual({
        exit: 1,
        output: `${gameIds[0]} fails at seq 3: Its hash does not follow from the chain\nAt fault: 1 of 1 game, 8 events.`,
      });
      const { keys } = await operator.listAuditKeys();
      expect(keys.map(({ kid }) => kid)).not.toContain('forger');
    }

    await arena.query("INSERT INTO game.signing_keys VALUES ('forger', $1)", [forger.jwk]);
    const statements = damaged.flatMap((game) => game.statements);
    await whileTampered(arena, gameIds, statements, expectAllFound).finally(() =>
      arena.query("DELETE FROM game.signing_keys WHERE id = 'forger'"),
    );

    const { first, gameId } = games.find(({ state }) => state === 'live');
    await first.resign({ gameId });
    const mended = await verdictOf(operator, operator.verifyGames({ from }));
    expect(mended.status).toBe('passed');
    expect(mended.games).toBeGreaterThanOrEqual(games.length);
  });
}
