import { type Defer, withCleanUp } from '../clean-up.js';
import { crownhead } from '../data/bulk.js';
import { seed } from '../data/seed.js';
import { startGenerator } from '../generator/start.js';
import { describeHardware } from '../hardware.js';
import { ratioLine, runsTable } from '../load/figures.js';
import { Installation } from '../load/installation.js';
import { makeMany, type Pace } from '../load/pace.js';
import { SteadyPlay } from '../load/steady-play.js';
import { Tables } from '../load/tables.js';
import { scriptsForAll } from '../moves/benchmark.js';
import type { Table } from '../moves/contender.js';
import { colyseusWithPostgres } from '../moves/contenders/colyseus.js';
import { STORED_MOVES } from '../moves/contenders/crownhead.js';
import { checkStoredMoves } from '../moves/database.js';
import { whole } from '../moves/report.js';
import { PLIES, type Script } from '../moves/scripts.js';
import { installPeers } from '../peers.js';
import { quantile } from '../statistics.js';
import type { WorkDone } from './background.js';

export interface LatencyOptions extends Pace {
  readonly runs: number;
  readonly history: number;
}

const SCRIPTS = 100;
/** The bots' threads and the export have begun by then. */
const LEAD_IN_SECONDS = 1;

/** Each run's latencies, in ms. */
type Runs = number[][];

/** Enough games for the cluster's two cases, with a run of each to warm up. Both servers get as many. */
const gamesFor = ({ rate, seconds, runs }: LatencyOptions) =>
  Math.ceil((rate * (runs + 1) * (2 * seconds + LEAD_IN_SECONDS)) / PLIES);

async function seatAll(open: () => Promise<Table>, options: LatencyOptions, defer: Defer) {
  const scripts = await scriptsForAll(SCRIPTS);
  const play = new SteadyPlay();
  defer(() => Promise.resolve(play.leave()));
  await makeMany(gamesFor(options), async (index) =>
    play.add(await open(), scripts[index % SCRIPTS] as Script),
  );
  return play;
}

async function measurePeer(options: LatencyOptions, defer: Defer): Promise<Runs> {
  console.error('Colyseus with Postgres');
  const server = await colyseusWithPostgres.start(defer);
  const play = await seatAll(() => server.openTable(), options, defer);
  const runs: Runs = [];
  while (runs.length <= options.runs) runs.push(await play.play(options));
  await server.checkStored?.(play.played());
  return runs.slice(1);
}

async function measureCluster(options: LatencyOptions, defer: Defer) {
  console.error('The cluster');
  const { system, database } = await Installation.start('cluster', defer);
  await seed(system, options.history);
  const token = await crownhead(system, 'admin', 'token');
  const background = await startGenerator(defer, 'Background', system.url, token);
  const tables = new Tables(system.urls);
  const play = await seatAll(() => tables.open(), options, defer);

  const [alone, beside, work]: [Runs, Runs, WorkDone[]] = [[], [], []];
  for (let run = 0; run <= options.runs; run++) {
    console.error(run === 0 ? 'Warming up' : `Run ${run} of ${options.runs}`);
    alone.push(await play.play(options));
    await background('start');
    await play.play({ ...options, seconds: LEAD_IN_SECONDS });
    beside.push(await play.play(options));
    work.push(await background('stop'));
  }
  await checkStoredMoves(database, STORED_MOVES, play.played());
  if (work.slice(1).some(({ exportedBytes, botMoves }) => exportedBytes === 0 || botMoves === 0))
    throw new Error(`The export or the bots did nothing in a run: ${JSON.stringify(work)}`);
  return { alone: alone.slice(1), beside: beside.slice(1), work: work.slice(1) };
}

export async function benchmarkLatency(options: LatencyOptions): Promise<void> {
  await installPeers();
  const peer = await withCleanUp((defer) => measurePeer(options, defer));
  const { alone, beside, work } = await withCleanUp((defer) => measureCluster(options, defer));

  const p50 = (runs: Runs) => runs.map((run) => quantile(run, 0.5));
  const p99 = (runs: Runs) => runs.map((run) => quantile(run, 0.99));
  console.log(`\n${describeHardware()}; shared with the load generator`);
  console.log(`${whole(options.rate)} moves a second in ${whole(gamesFor(options))} games\n`);
  console.log(
    runsTable({
      'Colyseus with Postgres, p50 ms': p50(peer),
      'Colyseus with Postgres, p99 ms': p99(peer),
      'Cluster, p50 ms': p50(alone),
      'Cluster, p99 ms': p99(alone),
      'With an export and bots, p50 ms': p50(beside),
      'With an export and bots, p99 ms': p99(beside),
      'MiB exported': work.map(({ exportedBytes }) => exportedBytes / 2 ** 20),
      "Bots' moves": work.map(({ botMoves }) => botMoves),
    }),
  );
  console.log(`\n${ratioLine('p99, cluster to Colyseus with Postgres', p99(alone), p99(peer))}`);
  console.log(ratioLine('p99, with an export and bots to without', p99(beside), p99(alone)));
}
