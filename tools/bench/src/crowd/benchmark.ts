import type { Mode } from '@crownhead/launcher';
import { type Defer, withCleanUp } from '../clean-up.js';
import { withCpuTime } from '../cpu-time.js';
import { startGenerator } from '../generator/start.js';
import { describeHardware } from '../hardware.js';
import {
  type Cost,
  costOfOne,
  costTable,
  ratioLine,
  runsTable,
  totalsOf,
} from '../load/figures.js';
import { Installation } from '../load/installation.js';
import { type Memory, memoryTable } from '../load/memory.js';
import type { Pace } from '../load/pace.js';
import { pidsOf, STORED_MOVES } from '../moves/contenders/crownhead.js';
import { checkStoredMoves } from '../moves/database.js';
import { whole } from '../moves/report.js';
import { quantile } from '../statistics.js';
import { formatTable } from '../table.js';
import { footprint, socketsPerProcess } from './footprint.js';

export interface CrowdOptions extends Pace {
  readonly mode: Mode;
  readonly runs: number;
  readonly games: number;
  readonly few: number;
  readonly spectators: number;
}

/** Each has a source address of its own, so that ports do not run short. */
const GAMES_PER_GENERATOR = 5_000;
const sourceAddress = (index: number) => `127.0.0.${2 + index}`;

interface Run {
  readonly latenciesMs: number[];
  readonly cost: Cost;
  readonly rss: Memory;
  readonly pss: Memory;
}

/** Starts a system, with as many gateways as the limit of open files needs, and its players. */
async function startCrowd({ mode, games, rate, runs, seconds }: CrowdOptions, defer: Defer) {
  const { system, database } = await Installation.start(mode, defer);
  const urls = [system.url];
  // On a cluster, that is the launcher.
  const pids: Record<string, number> = { ...pidsOf(system), crownhead: system.pid('crownhead') };
  while (urls.length * socketsPerProcess() < 2 * games) {
    const { url, pid } = await system.addCopy('gateway');
    pids[`gateway-${urls.push(url)}`] = pid;
  }
  const count = Math.ceil(games / GAMES_PER_GENERATOR);
  const generators = await Promise.all(
    Array.from({ length: count }, (_, index) =>
      startGenerator(defer, 'Players', urls, sourceAddress(index)),
    ),
  );
  const play = async (seconds: number) =>
    (
      await Promise.all(generators.map((ask) => ask('play', { rate: rate / count, seconds })))
    ).flat();
  const played = async () =>
    new Map((await Promise.all(generators.map((ask) => ask('played')))).flat());

  return {
    urls,
    played,
    audience: await startGenerator(defer, 'Audience', urls, sourceAddress(count)),
    async seat(more: number, timed = true): Promise<string[]> {
      const shareOf = (index: number) => Math.floor((more + index) / count);
      const seated = generators.map((ask, index) => ask('seat', shareOf(index), timed));
      return (await Promise.all(seated)).flat();
    },
    async measure(warmUpSeconds: number): Promise<Run[]> {
      await play(warmUpSeconds);
      const measured: Run[] = [];
      while (measured.length < runs) {
        const [latenciesMs, used] = await withCpuTime(pids, () => play(seconds));
        const cost = costOfOne(used, rate * seconds);
        measured.push({
          latenciesMs,
          cost,
          rss: footprint(pids, 'Rss'),
          pss: footprint(pids, 'Pss'),
        });
      }
      return measured;
    },
    checkStored: async () => checkStoredMoves(database, STORED_MOVES, await played()),
  };
}

async function measureCases(options: CrowdOptions, defer: Defer) {
  const crowd = await startCrowd(options, defer);
  console.error(`${whole(options.few)} games`);
  await crowd.seat(options.few);
  const few = await crowd.measure(options.seconds);

  console.error(`${whole(options.spectators)} spectators`);
  const [gameId] = (await crowd.seat(1, false)) as [string];
  await crowd.audience('arrive', gameId, options.spectators);
  const watched = await crowd.measure(1);
  const plies = (await crowd.played()).get(gameId)?.length;
  if (!plies) throw new Error('No move was played before the spectators.');
  await crowd.audience('leaveAfter', plies);

  console.error(`${whole(options.games)} games`);
  await crowd.seat(options.games - options.few - 1);
  // Every game has had a move before the first run.
  const many = await crowd.measure(options.games / options.rate);
  await crowd.checkStored();
  return { few, watched, many, gateways: crowd.urls.length };
}

export async function benchmarkCrowd(asked: CrowdOptions): Promise<void> {
  const fitting = asked.mode === 'embedded' ? Math.floor(socketsPerProcess() / 2) : Infinity;
  const options = { ...asked, games: Math.min(asked.games, fitting) };
  if (options.games <= options.few) throw new Error('The crowd must have more games than --few.');
  const { few, watched, many, gateways } = await withCleanUp((defer) =>
    measureCases(options, defer),
  );

  const [fewGames, manyGames] = [`${whole(options.few)} games`, `${whole(options.games)} games`];
  const costs = (runs: Run[]) => runs.map(({ cost }) => cost);
  const ms = (runs: Run[], share: number) => runs.map((run) => quantile(run.latenciesMs, share));
  const rowsOf = (name: string, runs: Run[]) => ({
    [`${name}, CPU a move µs`]: totalsOf(costs(runs)),
    [`${name}, p50 ms`]: ms(runs, 0.5),
    [`${name}, p99 ms`]: ms(runs, 0.99),
    [`${name}, RSS MiB`]: runs.map(({ rss }) => rss.get('in all') ?? NaN),
    [`${name}, PSS MiB`]: runs.map(({ pss }) => pss.get('in all') ?? NaN),
  });
  const last = many.at(-1) as Run;

  console.log(`\n${options.mode}; ${describeHardware()}; shared with the load generators`);
  console.log(`${whole(options.rate)} moves a second; gateways: ${gateways}`);
  if (options.games < asked.games)
    console.log(`The limit of open files (ulimit -Hn) lets one process hold only ${manyGames}.`);
  const sections = [
    runsTable({
      ...rowsOf(fewGames, few),
      ...rowsOf(`With ${whole(options.spectators)} spectators`, watched),
      ...rowsOf(manyGames, many),
    }),
    costTable('CPU a move µs', { [fewGames]: costs(few), [manyGames]: costs(many) }),
    formatTable(memoryTable({ 'RSS at the end': last.rss, PSS: last.pss })),
    ratioLine(
      `CPU a move, ${manyGames} to ${fewGames}`,
      totalsOf(costs(many)),
      totalsOf(costs(few)),
    ),
    ratioLine(
      "The others' median latency, with spectators to without",
      ms(watched, 0.5),
      ms(few, 0.5),
    ),
  ];
  console.log(`\n${sections.join('\n\n')}`);
}
