import { setTimeout as sleep } from 'node:timers/promises';
import type { Mode } from '@crownhead/launcher';
import { withCleanUp } from '../clean-up.js';
import { describeHardware } from '../hardware.js';
import { Installation } from '../load/installation.js';
import { Line } from '../load/line.js';
import { INSPECTED, liveHeaps, memoryTable, residentMemory } from '../load/memory.js';
import { whole } from '../moves/report.js';
import { type Script, writeScripts } from '../moves/scripts.js';
import { formatTable } from '../table.js';

export interface SoakOptions {
  readonly mode: Mode;
  readonly games: number;
  readonly warmUp: number;
}

const PAIRS = 150;
const GAMES_PER_VISIT = 10;
const SCRIPTS = { count: 100, plies: 4 };
/** An owner lets go of an ended game within 20 s. */
const SETTLE_MS = 22_000;
/** For code that is compiled late. At full size, a leak of 110 bytes a game is more. */
const MOST_GROWTH_MIB = 5;

/** Two players connect, play some games, and vanish without unsubscribing. */
async function visit(installation: Installation, tokens: string[], scripts: Script[]) {
  const lines = await Promise.all(tokens.map((token) => Line.open(installation.system.url, token)));
  for (const script of scripts) {
    const gameId = await installation.newGame(tokens);
    await Promise.all(
      lines.map((line) => line.require({ type: 'subscribe', gameId, presence: true })),
    );
    for (const [index, move] of script.entries())
      await lines[index % 2]?.require({ type: 'move', gameId, ply: index + 1, move });
    await lines[0]?.require({ type: 'resign', gameId });
  }
  for (const line of lines) line.hangUp();
}

export function benchmarkSoak({ mode, games, warmUp }: SoakOptions): Promise<void> {
  return withCleanUp(async (defer) => {
    const installation = await Installation.start(mode, defer, INSPECTED);
    const scripts = writeScripts(SCRIPTS.count, () => true, SCRIPTS.plies);
    const newPair = async () => [await installation.newGuest(), await installation.newGuest()];
    const pairs = await Promise.all(Array.from({ length: PAIRS }, newPair));

    async function finish(count: number) {
      console.error(`Finishing ${count} games`);
      const left = Array.from(
        { length: count },
        (_, index) => scripts[index % scripts.length] as Script,
      );
      const startedAt = performance.now();
      await Promise.all(
        pairs.map(async (tokens) => {
          while (left.length > 0) await visit(installation, tokens, left.splice(-GAMES_PER_VISIT));
        }),
      );
      const seconds = (performance.now() - startedAt) / 1_000;
      await sleep(SETTLE_MS);
      const heap = await liveHeaps(installation.system);
      return { seconds, heap, resident: await residentMemory(installation.system) };
    }
    const before = await finish(warmUp);
    const after = await finish(games);

    console.log(`\n${mode}; ${describeHardware()}; shared with the load generator`);
    console.log(
      `${whole(games)} games in ${whole(after.seconds)} s, after ${whole(warmUp)} to warm up\n`,
    );
    const columns = {
      'Heap before': before.heap,
      'Heap after': after.heap,
      'RSS before': before.resident,
      'RSS after': after.resident,
    };
    console.log(formatTable(memoryTable(columns)));

    const finished = await installation.count(
      `game.summaries WHERE summary::json ->> 'status' = 'finished'`,
    );
    if (finished !== warmUp + games) throw new Error(`Only ${finished} games were finished.`);
    for (const [name, mib] of after.heap)
      if (!(mib - (before.heap.get(name) ?? NaN) <= MOST_GROWTH_MIB))
        throw new Error(`The heap of ${name} grew by more than ${MOST_GROWTH_MIB} MiB.`);
  });
}
