import { setTimeout as sleep } from 'node:timers/promises';
import type { Mode } from '@crownhead/launcher';
import { type Defer, withCleanUp } from '../clean-up.js';
import { withCpuTime } from '../cpu-time.js';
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
import { atPace, makeMany, type Pace } from '../load/pace.js';
import { pidsOf } from '../moves/contenders/crownhead.js';
import { whole } from '../moves/report.js';
import { pollUntil } from '../poll.js';
import { quantile } from '../statistics.js';
import { keepWaiting, poolOfLoneTicket } from './bystanders.js';

export interface PairingOptions extends Pace {
  readonly mode: Mode;
  readonly runs: number;
  readonly waiting: number;
}

const FEW_WAITING = 100;
const WARM_UP_SECONDS = 4;
/** So that asking whether the games have started adds little to their cost. */
const CHECK_MS = 50;

/** A player's news of a pairing is written when matchmaking has read the game's start. */
const STARTS = `
  SELECT t.id, extract(epoch FROM n.at)::float8 * 1000 AS at
  FROM matchmaking.tickets t JOIN matchmaking.news n USING (player_id)
  WHERE t.id = ANY($1) AND t.opponent_id IS NOT NULL
    AND EXISTS (SELECT FROM game.events WHERE game_id = t.game_id)`;

interface Rush {
  /** From when each ticket was due until its game had started. */
  readonly waitsMs: number[];
  readonly ticketsPerSecond: number;
  readonly cost: Cost;
}

const queueUp = (installation: Installation, token: string | undefined) =>
  installation.post<{ id: string }>('/v1/tickets', { variant: 'american' }, token);

/** Each of the guests takes one ticket. */
async function rush(installation: Installation, guests: string[], pace: Pace): Promise<Rush> {
  const told = () => installation.count('matchmaking.news');
  const toldBefore = await told();
  const dueAts = new Map<string, number>();
  const failures: unknown[] = [];
  let count = 0;
  const [, used] = await withCpuTime(pidsOf(installation.system), async () => {
    const epoch = Date.now() - performance.now();
    const answers: Promise<unknown>[] = [];
    await atPace(pace, (dueAt) => {
      const answer = queueUp(installation, guests.pop()).then(
        ({ id }) => dueAts.set(id, epoch + dueAt),
        (error: unknown) => failures.push(error),
      );
      count = answers.push(answer);
    });
    await Promise.all(answers);
    if (failures.length > 0) throw failures[0];
    await pollUntil(
      'the games to start',
      async () => (await sleep(CHECK_MS).then(told)) >= toldBefore + count,
    );
  });

  const { rows } = await installation.database.query<{ id: string; at: number }>(STARTS, [
    [...dueAts.keys()],
  ]);
  if (rows.length !== count)
    throw new Error(`Only ${rows.length} of ${count} tickets led to a game between two people.`);
  const lastStart = quantile(
    rows.map(({ at }) => at),
    1,
  );
  return {
    waitsMs: rows.map(({ id, at }) => at - (dueAts.get(id) as number)),
    ticketsPerSecond: (1_000 * count) / (lastStart - quantile([...dueAts.values()], 0)),
    cost: costOfOne(used, count / 2),
  };
}

/** A new system, and a rush for each number of waiting tickets, in the order given. */
async function measureRun({ mode, rate, seconds }: PairingOptions, sizes: number[], defer: Defer) {
  const installation = await Installation.start(mode, defer);
  const tickets = 2 + rate * (WARM_UP_SECONDS + sizes.length * seconds);
  const guests = await makeMany(tickets, () => installation.newGuest());
  await queueUp(installation, guests.pop());
  const pool = await poolOfLoneTicket(installation);
  await queueUp(installation, guests.pop());
  await pollUntil(
    'the first game',
    async () => (await installation.count('matchmaking.news')) === 2,
  );
  await rush(installation, guests, { rate, seconds: WARM_UP_SECONDS });

  const rushes = new Map<number, Rush>();
  for (const size of sizes) {
    await keepWaiting(installation, pool, size);
    rushes.set(size, await rush(installation, guests, { rate, seconds }));
    const left = await installation.count('matchmaking.queue');
    if (left !== size) throw new Error(`${left} tickets were left waiting, and not ${size}.`);
  }
  return rushes;
}

export async function benchmarkPairing(options: PairingOptions): Promise<void> {
  if (options.rate % 2 !== 0) throw new Error('--rate must be even, so that everybody is paired.');
  const [few, many]: [Rush[], Rush[]] = [[], []];
  const sizes = [FEW_WAITING, options.waiting];
  for (let run = 1; run <= options.runs; run++, sizes.reverse()) {
    console.error(`Run ${run} of ${options.runs}`);
    const rushes = await withCleanUp((defer) => measureRun(options, sizes, defer));
    few.push(rushes.get(FEW_WAITING) as Rush);
    many.push(rushes.get(options.waiting) as Rush);
  }

  const [fewWaiting, manyWaiting] = [`${FEW_WAITING} waiting`, `${whole(options.waiting)} waiting`];
  const costs = (runs: Rush[]) => runs.map(({ cost }) => cost);
  const rowsOf = (name: string, runs: Rush[]) => ({
    [`${name}, tickets a second, until the last start`]: runs.map((run) => run.ticketsPerSecond),
    [`${name}, ticket to start, p50 ms`]: runs.map(({ waitsMs }) => quantile(waitsMs, 0.5)),
    [`${name}, ticket to start, p99 ms`]: runs.map(({ waitsMs }) => quantile(waitsMs, 0.99)),
    [`${name}, ticket to start, longest ms`]: runs.map(({ waitsMs }) => quantile(waitsMs, 1)),
    [`${name}, CPU a pairing µs`]: totalsOf(costs(runs)),
  });
  const sections = [
    `${options.mode}; ${describeHardware()}; shared with the load generator`,
    `${whole(options.rate)} tickets a second, for ${options.seconds} s`,
    runsTable({ ...rowsOf(fewWaiting, few), ...rowsOf(manyWaiting, many) }, 0),
    costTable('CPU a pairing µs', { [fewWaiting]: costs(few), [manyWaiting]: costs(many) }),
    ratioLine(
      `CPU a pairing, ${manyWaiting} to ${fewWaiting}`,
      totalsOf(costs(many)),
      totalsOf(costs(few)),
    ),
  ];
  console.log(`\n${sections.join('\n\n')}`);
}
