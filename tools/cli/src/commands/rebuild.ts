import { causeOf, rebuild, type Rebuildable } from '@crownhead/log';
import { logAsJson, readSettings } from '@crownhead/service';
import { PROJECTIONS } from '../installation.js';
import { Progress } from './rebuild-progress.js';
import { type Storage, withStorage } from './rebuild-storage.js';

export interface RebuildOptions {
  data?: string;
  json?: boolean;
}

const NAMES = Object.keys(PROJECTIONS) as (keyof typeof PROJECTIONS)[];

export async function loadProjections(names: readonly string[]): Promise<[string, Rebuildable][]> {
  const unknown = names.find((name) => name !== 'all' && !Object.hasOwn(PROJECTIONS, name));
  if (unknown !== undefined)
    throw new Error(
      `No projection is named ${JSON.stringify(unknown)}. They are ${NAMES.join(', ')}, or all.`,
    );
  const chosen = NAMES.filter((name) => names.includes(name) || names.includes('all'));
  const modules = await Promise.all(chosen.map((name) => PROJECTIONS[name]()));
  return modules.flatMap(({ rebuilds }) => Object.entries(rebuilds));
}

async function list({ json }: RebuildOptions): Promise<void> {
  for (const [name, { summary, tables }] of await loadProjections(['all']))
    console.log(json ? JSON.stringify({ name, summary, tables }) : `${name.padEnd(13)}${summary}`);
}

export async function rebuildOne(name: string, projection: Rebuildable, storage: Storage) {
  const report = new Progress(name, projection.unit);
  const startedAt = performance.now();
  try {
    await rebuild(name, projection, { ...storage, report });
  } catch (error) {
    throw new Error(`The rebuild of ${name} failed: ${causeOf(error)}`, { cause: error });
  } finally {
    report.end();
  }
  return { read: report.done, ms: Math.round(performance.now() - startedAt) };
}

export async function rebuildProjections(names: string[], options: RebuildOptions): Promise<void> {
  if (names.length === 0) return list(options);
  const settings = readSettings(process.env);
  logAsJson(settings.LOG_LEVEL ?? 'error');
  const chosen = await loadProjections(names);
  await withStorage(settings, options.data, async (storage) => {
    for (const [name, projection] of chosen) {
      const { read, ms } = await rebuildOne(name, projection, storage);
      const { unit } = projection;
      console.log(
        options.json
          ? JSON.stringify({ name, read, unit, ms })
          : `Rebuilt ${name} from ${read.toLocaleString('en')} ${unit} in ${(ms / 1_000).toFixed(1)} s`,
      );
    }
  });
}
