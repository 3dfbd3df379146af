import { runSystem, waitUntil } from '@crownhead/launcher';
import { keysIn, trust, verifySignedLog } from '@crownhead/referee';
import { variants } from '@crownhead/rules';
import { bearing } from '../accounts/accounts.fixture.js';
import { until } from '../audit/audit.fixture.js';
import { moveAgainstComputer, rebuild } from '../projections/projections.fixture.js';
import { useArena } from '../support/arena.js';
import { movesIn, play, verifiedLog } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { expectSameAnswers, loadFolder, readSample, sampleNames } from './sample.fixture.js';

/** No passing of time changes these. */
const PERMANENT =
  /^(auth\.(players|api_keys|bans|notes)|game\.(events|signatures|signing_keys)|rating\.ledger)$/;

describe.each(sampleNames())('the stored sample %s', (name) => {
  const sample = readSample(name);
  const env = { CROWNHEAD_RATE_LIMITS: 'off' };
  const prepare = (dataDir) => loadFolder(dataDir, sample);
  const arena = useArena({ mode: 'embedded', env, prepare }, runSystem);
  const player = (side) => bearing(arena, sample.apiKeys[side]);
  const events = JSON.parse(sample.tables['game.events']).map(({ body }) => JSON.parse(body));

  test('its signed logs verify offline, by its saved keys', () => {
    const answersTo = (ending) =>
      sample.answers.filter(({ path }) => path.endsWith(ending)).map(({ answer }) => answer);
    const keys = trust(keysIn(answersTo('/audit/keys')[0]));
    const verdicts = answersTo('/log').map((log) => verifySignedLog(log, keys));
    expect(verdicts.filter(({ ok }) => !ok)).toEqual([]);
    const created = events.filter(({ seq }) => seq === 1);
    expect(verdicts).toHaveLength(created.length - Object.keys(sample.live).length);

    const played = new Set(created.map(({ data }) => data.variant));
    expect(variants.filter(({ id }) => played.has(id)).length).toBeGreaterThanOrEqual(9);
    expect([...new Set(events.map(({ type }) => type))]).toEqual(
      expect.arrayContaining([
        ...['GameCreated', 'MovePlayed', 'ClockCredited', 'DrawOffered', 'DrawDeclined'],
        ...['MovesTakenBack', 'GameEnded', 'GameVoided'],
      ]),
    );
  });

  test('it opens whole', async () => {
    const tables = Object.entries(sample.tables).filter(([table]) => PERMANENT.test(table));
    expect(tables).toHaveLength(8);
    for (const [table, rows] of tables) {
      const columns = Object.keys(JSON.parse(rows)[0]).map((column) => `"${column}"`);
      const lost = await arena.query(
        `SELECT ${columns} FROM json_populate_recordset(NULL::${table}, $1)
         EXCEPT SELECT ${columns} FROM ${table}`,
        [rows],
      );
      expect({ [table]: lost }).toEqual({ [table]: [] });
    }
  });

  test('it gives the answers that its own version gave', () =>
    expectSameAnswers(arena.system.url, sample));

  test('its journal verifies against its log, and every projection is rebuilt to the same answers', async () => {
    const admin = player('first');
    const { id: verificationId } = await admin.verifyGames({});
    await rebuild(arena, 'all');
    const read = () => admin.getVerification({ verificationId });
    const verdict = await until('the verdict', read, ({ finishedAt }) => finishedAt);
    expect(verdict).toMatchObject({ status: 'passed', faults: 0 });
    expect(verdict.events).toBeGreaterThanOrEqual(events.length);
    await expectSameAnswers(arena.system.url, sample);
  });

  test('its live games go on, however long ago they were left', async () => {
    const table = { gameId: sample.live.timed, first: player('first'), second: player('second') };
    const { gameId, first, second } = table;
    await play(table, OPENING.slice(2), 3);
    await first.resign({ gameId });
    expect(movesIn(await verifiedLog(first, gameId))).toEqual(OPENING);
    await moveAgainstComputer({ gameId: sample.live.withComputer, first: second });
    const isReported = async () =>
      (await arena.query('SELECT FROM reports.games WHERE game_id = $1', [gameId])).length > 0;
    await waitUntil('analytics to have the game', isReported);
  });
});
