import { setTimeout as sleep } from 'node:timers/promises';
import {
  type DataFolder,
  httpUrl,
  metricsPortOf,
  onShutdown,
  openDataFolder,
  recordUrl,
  requireFreePort,
  startEmbeddedPostgres,
} from '@crownhead/launcher';
import {
  closePlatform,
  logAsJson,
  openEmbedded,
  readSettings,
  type RunningService,
  serveMetrics,
  type ServiceName,
  type Settings,
  startService,
} from '@crownhead/service';
import { installationOf, SERVICES } from '../installation.js';

interface StartOptions {
  port: number;
  host: string;
  data?: string;
}

const READY_POLL_MS = 25;
const BEHIND_THE_GATEWAY = {
  CROWNHEAD_HOST: '127.0.0.1',
  CROWNHEAD_PORT: 0,
  CROWNHEAD_DRAIN_MS: 0,
};

async function startAll(
  folder: DataFolder,
  settings: Settings,
  { host, port }: StartOptions,
): Promise<void> {
  await requireFreePort(host, port);
  const databaseUrl = settings.DATABASE_URL ?? (await startEmbeddedPostgres(folder)).url;
  const platform = await openEmbedded(
    installationOf(settings, settings.CROWNHEAD_KEYS ?? folder.keysDir),
    databaseUrl,
  );
  onShutdown(() => closePlatform(platform));

  const running: RunningService[] = [];
  async function run(name: ServiceName, overrides?: Partial<Settings>): Promise<string[]> {
    const own = { ...settings, ...BEHIND_THE_GATEWAY, ...overrides };
    const started = await startService((await SERVICES[name]()).service, platform, own);
    onShutdown(started.stop, own.CROWNHEAD_DRAIN_MS);
    running.push(started);
    return [started.url];
  }
  await run('clock');
  await run('bot');
  const CROWNHEAD_AUTH_URLS = await run('auth');
  const CROWNHEAD_GAME_URLS = await run('game', { CROWNHEAD_AUTH_URLS });
  await run('gateway', {
    CROWNHEAD_AUTH_URLS,
    CROWNHEAD_GAME_URLS,
    CROWNHEAD_MATCHMAKING_URLS: await run('matchmaking', { CROWNHEAD_GAME_URLS }),
    CROWNHEAD_RATING_URLS: await run('rating'),
    CROWNHEAD_ANALYTICS_URLS: await run('analytics', { CROWNHEAD_AUTH_URLS }),
    CROWNHEAD_HOST: host,
    CROWNHEAD_PORT: port,
    CROWNHEAD_DRAIN_MS: settings.CROWNHEAD_DRAIN_MS,
  });
  // After the gateway, so that its port cannot be chosen. Metrics are served until the process ends.
  await serveMetrics({
    ...settings,
    CROWNHEAD_METRICS_PORT: await metricsPortOf(
      folder.path,
      'crownhead',
      settings.CROWNHEAD_METRICS_PORT,
    ),
  });
  for (const service of running) while (!(await service.isReady())) await sleep(READY_POLL_MS);
}

export async function start(options: StartOptions): Promise<void> {
  const settings = readSettings(process.env);
  logAsJson(settings.LOG_LEVEL ?? 'warn');
  const folder = await openDataFolder(options.data, 'embedded');
  folder.writePid('crownhead', process.pid);
  try {
    await startAll(folder, settings, options);
  } catch (error) {
    await folder.close();
    throw error;
  }
  const url = httpUrl(options.host, options.port);
  recordUrl(folder.path, url);
  console.log(`${settings.DATABASE_URL ? 'Keys' : 'Games and keys'} are in ${folder.path}`);
  console.log(`Crownhead is ready at ${url}`);
}
