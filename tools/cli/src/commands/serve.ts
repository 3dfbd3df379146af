import { defaultKeysDir, onShutdown } from '@crownhead/launcher';
import {
  closePlatform,
  logAsJson,
  openCluster,
  readSettings,
  type ServiceName,
  startService,
} from '@crownhead/service';
import { installationOf, SERVICES } from '../installation.js';

export async function serve(name: string): Promise<void> {
  if (!Object.hasOwn(SERVICES, name))
    throw new Error(
      `No service is named "${name}". The services are ${Object.keys(SERVICES).join(', ')}.`,
    );
  const settings = readSettings(process.env);
  logAsJson(settings.LOG_LEVEL ?? 'info');

  const { service } = await SERVICES[name as ServiceName]();
  const installation = installationOf(settings, settings.CROWNHEAD_KEYS ?? defaultKeysDir());
  const platform = await openCluster(installation, service.needs);
  onShutdown(() => closePlatform(platform));
  const { url, stop } = await startService(service, platform, settings);
  onShutdown(stop);
  console.log(`${name} listens at ${url}`);
}
