import { defaultKeysDir, onShutdown } from '@crownhead/launcher';
import { within } from '@crownhead/log';
import {
  closePlatform,
  crash,
  logAsJson,
  openCluster,
  readSettings,
  serveMetrics,
  type ServiceName,
  startService,
} from '@crownhead/service';
import { installationOf, SERVICES } from '../installation.js';

/** A connection to a server that hangs never finishes closing. */
const DISCONNECT_MS = 1_000;

async function run(name: ServiceName): Promise<void> {
  const { service } = await SERVICES[name]();
  const settings = readSettings(process.env, service);
  logAsJson(settings.LOG_LEVEL ?? 'info', name);

  const installation = installationOf(settings, settings.CROWNHEAD_KEYS ?? defaultKeysDir());
  onShutdown(await serveMetrics(settings));
  const platform = await openCluster(installation, service.needs);
  onShutdown(() => within(DISCONNECT_MS, () => closePlatform(platform)));
  const starting = startService(service, platform, settings);
  onShutdown(async () => (await starting).stop(), settings.CROWNHEAD_DRAIN_MS);
  const { url } = await starting;
  console.log(`${name} listens at ${url}`);
}

export async function serve(name: string): Promise<void> {
  if (!Object.hasOwn(SERVICES, name))
    throw new Error(
      `No service is named "${name}". The services are ${Object.keys(SERVICES).join(', ')}.`,
    );
  // Before the settings are read, so that a failed start is JSON too.
  logAsJson('info', name);
  await run(name as ServiceName).catch(crash);
}
