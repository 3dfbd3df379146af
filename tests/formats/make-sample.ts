// Stores a sample of the format that a build writes. README.md, beside this, says when and how.
import { isRunning, runCommand, runSystem, waitUntil } from '@crownhead/launcher';
import { admin, bearing } from '../accounts/accounts.fixture.js';
import { settle } from '../projections/projections.fixture.js';
import { useArena } from '../support/arena.js';
import { useProvider } from '../support/sign-in.js';
import { makeHistory } from './history.fixture.js';
import { ask, backupFile, dumpFolder, writeSample } from './sample.fixture.js';

const { SAMPLE_NAME: name, SAMPLE_COMMAND: commandFile } = process.env;
const env = { ...useProvider().env, CROWNHEAD_RATE_LIMITS: 'off' };
const arena = useArena({ mode: 'embedded', env, commandFile }, runSystem);

const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);

/** None depends on the day of asking, or on rows that are kept only for a time. */
function pathsFor(endedIds, [one, other, banned]) {
  const span = `from=${day(-1)}&to=${day(2)}&includeComputer=true&includeVoided=true`;
  const statistics = ['activity', 'results', 'results-by-rating', 'endings', 'lengths', 'time-use'];
  const ofGame = ['', '/events', '/log', '/pdn', '/rating-changes'];
  const ofPlayer = ['', '/ratings', '/ratings/russian/history', '/account'];
  return [
    ...endedIds.flatMap((id) => ofGame.map((part) => `/v1/games/${id}${part}`)),
    ...[one, other, banned].flatMap((id) => ofPlayer.map((part) => `/v1/players/${id}${part}`)),
    ...statistics.map((report) => `/v1/analytics/${report}?${span}`),
    ...['keys', 'bans', 'signals?status=all', `notes?subject=${banned}`].map(
      (part) => `/v1/audit/${part}`,
    ),
    ...['games', 'moves'].map((rows) => `/v1/exports/${rows}?${span}`),
    `/v1/analytics/players/${one}/record?${span}`,
    `/v1/analytics/waits?from=${day(-1)}&to=${day(2)}`,
    `/v1/audit/actions?subject=${banned}`,
    `/v1/players/${other}/games`,
    '/v1/analytics/openings/american',
    '/v1/leaderboards/russian',
    '/v1/me',
  ];
}

test(`the sample ${name}`, async () => {
  expect(name).toMatch(/^[\w.-]+$/);
  const { dataDir, url } = arena.system;
  const operator = bearing(arena, (await admin(arena, 'token')).output);
  const { apiKeys, playerIds, live } = await makeHistory(arena, operator);
  await settle(arena);
  const ended = await arena.query('SELECT DISTINCT game_id AS id FROM game.signatures ORDER BY 1');
  const answers = [];
  for (const path of pathsFor(
    ended.map(({ id }) => id),
    playerIds,
  ))
    answers.push({ path, as: 'first', answer: await ask(url, apiKeys.first, path) });

  const pid = arena.system.pid('game');
  process.kill(pid);
  await waitUntil('the server to stop', () => !isRunning(pid));
  writeSample(name, { ...(await dumpFolder(dataDir)), apiKeys, live, answers });
  const backup = runCommand(['backup', backupFile(name), `--data=${dataDir}`]);
  expect([await backup.exited, backup.output()]).toEqual([0, expect.any(String)]);
}, 180_000);
