import type { Mode } from '@crownhead/launcher';
import { withCleanUp } from '../clean-up.js';
import { describeHardware } from '../hardware.js';
import { Installation } from '../load/installation.js';
import { INSPECTED, liveHeaps, type Memory, memoryTable, residentMemory } from '../load/memory.js';
import { STORED_MOVES } from '../moves/contenders/crownhead.js';
import { checkStoredMoves } from '../moves/database.js';
import { whole } from '../moves/report.js';
import { quantile } from '../statistics.js';
import { formatTable } from '../table.js';
import { Games, type Tally } from './games.js';
import { allAnswered, closedLoop, openLoop } from './phases.js';

export interface OverloadOptions {
  readonly mode: Mode;
  readonly games: number;
  readonly seconds: number;
}

/** A server that is still compiling would show too low a capacity. */
const WARM_UP_MS = 10_000;
const CAPACITY_MS = 4_000;
const NEW_GAME_EVERY_MS = 50;
const SAMPLE_EVERY_MS = 1_000;
/** Each side would use more than this in the default run, were no time credited. */
const MAIN_MS = 25_000;
const TIMEOUTS = `game.summaries WHERE summary::json #>> '{result,reason}' = 'timeout'`;

const peakOf = (samples: readonly Memory[]): Memory =>
  new Map(
    [...(samples[0]?.keys() ?? [])].map((name) => [
      name,
      Math.max(...samples.map((sample) => sample.get(name) ?? 0)),
    ]),
  );

/** Meanwhile it asks for new games, and samples the memory. */
async function overload(installation: Installation, games: Games, perSecond: number, ms: number) {
  const token = await installation.newGuest();
  const invites: Promise<{ status: number }>[] = [];
  const samples: Promise<Memory>[] = [];
  const invite = () =>
    installation
      .tryPost('/v1/invites', { variant: 'american' }, token)
      .catch(() => ({ status: 0 }));
  const timers = [
    setInterval(() => invites.push(invite()), NEW_GAME_EVERY_MS),
    setInterval(() => samples.push(residentMemory(installation.system)), SAMPLE_EVERY_MS),
  ];
  const tally = await openLoop(games, perSecond, (elapsedMs) => elapsedMs >= ms);
  timers.forEach(clearInterval);
  return { tally, invites, samples };
}

/** The time until a new game starts, while moves come at half the capacity. */
async function recover(installation: Installation, games: Games, capacity: number) {
  const startedAt = performance.now();
  let isOver = false;
  const playing = openLoop(games, capacity / 2, () => isOver);
  try {
    await installation.newGame([await installation.newGuest(), await installation.newGuest()]);
    return performance.now() - startedAt;
  } finally {
    isOver = true;
    await playing;
  }
}

function describe({ offered, doubled, answers, latenciesMs }: Tally, seconds: number): string {
  const waits = [0.5, 0.99].map((share) => whole(quantile(latenciesMs, share))).join(', ');
  const rowOf = ([kind, count]: readonly [string, number]) => [
    kind,
    whole(count),
    whole(count / seconds),
  ];
  const counts = [
    ['offered', offered] as const,
    ['of which sent twice', doubled] as const,
    ...answers,
  ];
  return `${formatTable([['Moves', 'In all', 'A second'], ...counts.map(rowOf)])}\nAccepted after (p50, p99): ${waits} ms\n`;
}

export function benchmarkOverload({ mode, games: count, seconds }: OverloadOptions): Promise<void> {
  return withCleanUp(async (defer) => {
    const installation = await Installation.start(mode, defer, INSPECTED);
    const { system, database } = installation;
    const games = new Games();
    console.error(`Starting ${count} games`);
    await games.open(installation, count, { kind: 'fischer', mainMs: MAIN_MS, incrementMs: 0 });
    const heapBefore = await liveHeaps(system);
    await closedLoop(games, WARM_UP_MS);
    const capacity = await closedLoop(games, CAPACITY_MS);
    const before = await residentMemory(system);
    console.log(`\n${mode}, ${count} games; ${describeHardware()}; shared with the load generator`);
    console.log(`Capacity: ${whole(capacity)} moves a second\n`);

    const { tally, invites, samples } = await overload(
      installation,
      games,
      2 * capacity,
      seconds * 1_000,
    );
    const recoveryMs = await recover(installation, games, capacity);
    const after = await openLoop(games, capacity / 2, (elapsedMs) => elapsedMs >= 2_000);
    await allAnswered(games);
    const timeouts = await installation.count(TIMEOUTS);
    const heapAfter = await liveHeaps(system);

    const statuses = (await Promise.all(invites)).map(({ status }) => status);
    const withStatus = (wanted: number) => statuses.filter((status) => status === wanted).length;
    const resident = await Promise.all(samples);
    const half = Math.ceil(resident.length / 2);
    console.log(describe(tally, seconds));
    console.log(
      `Invites: ${statuses.length} asked for, ${withStatus(201)} made, ${withStatus(503)} shed`,
    );
    console.log(`A new game started ${whole(recoveryMs)} ms after the overload.`);
    console.log(
      `Then ${whole(after.latenciesMs.length)} of ${whole(after.offered)} moves were accepted.`,
    );
    console.log(`Games lost on time: ${timeouts}\n`);
    console.log(
      formatTable(
        memoryTable({
          'RSS before': before,
          'Peak, 1st half': peakOf(resident.slice(0, half)),
          'Peak, 2nd half': peakOf(resident.slice(half)),
          'Heap before': heapBefore,
          'Heap after': heapAfter,
        }),
      ),
    );

    const played = new Map(
      games.all.map(({ id, script, played }) => [id, script.slice(0, played)]),
    );
    await checkStoredMoves(database, STORED_MOVES, played);
    console.log('\nThe journal holds exactly the moves that were played.');
    if (timeouts > 0) throw new Error('Games were lost on time.');
    if (after.answers.size !== 1 || !after.answers.has('accepted'))
      throw new Error('Moves were still refused after the overload.');
    if (tally.offered < 0.99 * 2 * capacity * seconds)
      throw new Error('The games ran out of moves. Give more --games.');
  });
}
