import { projectFile } from '@crownhead/launcher';
import type { Installation, ServiceDefinition, ServiceName, Settings } from '@crownhead/service';

export const SERVICES: Record<ServiceName, () => Promise<{ service: ServiceDefinition }>> = {
  auth: () => import('@crownhead/auth'),
  matchmaking: () => import('@crownhead/matchmaking'),
  game: () => import('@crownhead/game'),
  clock: () => import('@crownhead/clock'),
  rating: () => import('@crownhead/rating'),
  analytics: () => import('@crownhead/analytics'),
  bot: () => import('@crownhead/bot'),
  gateway: () => import('@crownhead/gateway'),
};

export const installationOf = (settings: Settings, keysFolder: string): Installation => ({
  settings,
  keysFolder,
  migrationsFolder: projectFile('prisma/migrations'),
  halt(error) {
    console.error(`error: ${error.message}`);
    process.exit(1);
  },
});
