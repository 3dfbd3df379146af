import { recordUrl, runCluster, type ClusterOptions } from '@crownhead/launcher';

export async function cluster(options: ClusterOptions): Promise<void> {
  const { dataDir, gatewayUrls } = await runCluster(options);
  const [first, ...further] = gatewayUrls;
  recordUrl(dataDir, first as string);
  console.log(`Games, keys and logs are in ${dataDir}`);
  if (further.length > 0) console.log(`Further gateways: ${further.join(' ')}`);
  console.log(`Crownhead is ready at ${first}`);
}
