import { projectFile } from '@crownhead/launcher';
import type { Rebuildable } from '@crownhead/log';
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

/** The services that have a projection, each under the service's name. Play needs the first ones most. */
export const PROJECTIONS = {
  game: () => import('@crownhead/game'),
  matchmaking: () => import('@crownhead/matchmaking'),
  clock: () => import('@crownhead/clock'),
  bot: () => import('@crownhead/bot'),
  rating: () => import('@crownhead/rating'),
  analytics: () => import('@crownhead/analytics'),
} satisfies Partial<Record<ServiceName, () => Promise<{ rebuilds: Record<string, Rebuildable> }>>>;

export const installationOf = (settings: Settings, keysFolder: string): Installation => ({
  settings,
  keysFolder,
  migrationsFolder: projectFile('prisma/migrations'),
  halt(error) {
    console.error(`error: ${error.message}`);
    process.exit(1);
  },
});
