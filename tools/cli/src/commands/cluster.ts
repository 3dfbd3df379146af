import { recordUrl, runCluster, type ClusterOptions } from '@crownhead/launcher';
import { readSettings, settingsWarnings } from '@crownhead/service/operator';

export async function cluster(options: ClusterOptions): Promise<void> {
  // Each service would say the same, but only in its log, once the servers had started.
  readSettings(process.env);
  for (const warning of settingsWarnings(process.env)) console.error(`warning: ${warning}`);
  const { dataDir, gatewayUrls } = await runCluster(options);
  const [first, ...further] = gatewayUrls;
  recordUrl(dataDir, first as string);
  console.log(`Games, keys and logs are in ${dataDir}`);
  if (further.length > 0) console.log(`Further gateways: ${further.join(' ')}`);
  console.log(`Crownhead is ready at ${first}`);
}
