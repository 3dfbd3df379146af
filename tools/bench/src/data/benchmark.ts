import { createClient } from '@crownhead/client';
import { downloads } from '@crownhead/contracts';
import { type RunningSystem, runSystem } from '@crownhead/launcher';
import { describeHardware } from '../hardware.js';
import { sum } from '../statistics.js';
import { formatTable } from '../table.js';
import { crownhead, timeExport, timeRebuilds, timeVerification } from './bulk.js';
import { timeQueries } from './queries.js';
import { seed, type Seeded } from './seed.js';

const whole = (value: number) => Math.round(value).toLocaleString('en');
const print = (rows: string[][]) => console.log(`\n${formatTable(rows)}`);
const tokenOf = (system: RunningSystem) => crownhead(system, 'admin', 'token');

const PARTS = {
  async exports(system: RunningSystem) {
    const rows = [['Export', 'Seconds', 'MiB', "Server's peak memory (MiB)"]];
    for (const { route, input } of Object.values(downloads))
      for (const format of input.shape.format.unwrap().options) {
        const path = `${route.path.split('/').at(-1)}?format=${format}`;
        const { seconds, mebibytes, peakMiB } = await timeExport(
          system,
          await tokenOf(system),
          path,
        );
        rows.push([path, seconds.toFixed(1), mebibytes.toFixed(1), whole(peakMiB)]);
      }
    print(rows);
  },

  async queries(system: RunningSystem, seeded: Seeded) {
    const client = createClient({ url: system.url, apiKey: await tokenOf(system), retryForMs: 0 });
    const rows = [...(await timeQueries(client, seeded))].map(([name, { medianMs, p95Ms }]) => [
      name,
      medianMs.toFixed(1),
      p95Ms.toFixed(1),
    ]);
    print([['Query', 'Median (ms)', 'p95 (ms)'], ...rows]);
  },

  async replays(system: RunningSystem, { events }: Seeded) {
    const verification = await timeVerification(system, events);
    const rebuilds = await timeRebuilds(system);
    const jobs: [string, number][] = [
      ['audit verify', verification],
      ...[...rebuilds].map(([name, seconds]): [string, number] => [`rebuild ${name}`, seconds]),
      ['rebuild all', sum([...rebuilds.values()])],
    ];
    const rows = jobs.map(([job, seconds]) => [job, seconds.toFixed(1), whole(events / seconds)]);
    print([['Job', 'Seconds', 'Game events a second'], ...rows]);
  },
};

export interface DataOptions {
  games: number[];
  only: string[];
}

export async function benchmarkData({ games: sizes, only }: DataOptions): Promise<void> {
  console.log(describeHardware());
  for (const games of sizes) {
    const system = await runSystem({ mode: 'embedded', env: { CROWNHEAD_RATE_LIMITS: 'off' } });
    try {
      const seeded = await seed(system, games);
      console.log(
        `\n${whole(games)} games, ${whole(seeded.events)} events, ${whole(seeded.playerIds.length)} players`,
      );
      // So that the memory measured is not what reading the history left behind.
      await system.restart();
      for (const [name, part] of Object.entries(PARTS))
        if (only.includes(name)) await part(system, seeded);
    } finally {
      await system.stop();
    }
  }
}
