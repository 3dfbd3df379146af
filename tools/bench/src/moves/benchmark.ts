import { describeHardware } from '../hardware.js';
import { importPeerFile, installPeers } from '../peers.js';
import { withCleanUp } from '../clean-up.js';
import { colyseusWithPostgres } from './contenders/colyseus.js';
import { CONTENDERS } from './contenders/index.js';
import { measureRun, type Run } from './measure.js';
import { formatReport, whole } from './report.js';
import { PLIES, writeScripts, type Script } from './scripts.js';

export interface MovesOptions {
  readonly only: readonly string[];
  readonly runs: number;
  readonly games: number;
  readonly rounds?: number;
}

interface PeerRules {
  Game: new () => { play(seat: number, ply: number, move: string): boolean };
}

/** rapid-draughts refuses a capture that ends where it began, so games with one are left out. */
export async function scriptsForAll(count: number, plies = PLIES): Promise<Script[]> {
  const { Game } = (await importPeerFile('draughts.mjs')) as PeerRules;
  return writeScripts(
    count,
    (script) => {
      const game = new Game();
      return script.every((move, index) => game.play(index % 2, index + 1, move));
    },
    plies,
  );
}

export async function benchmarkMoves({ only, runs, games, rounds }: MovesOptions): Promise<void> {
  await installPeers();
  const scripts = await scriptsForAll(games);
  const contenders = CONTENDERS.filter(({ name }) => only.includes(name));
  const results = new Map<string, Run[]>();

  for (let number = 1; number <= runs; number++) {
    for (const { name, start } of contenders) {
      process.stderr.write(`Run ${number} of ${runs}, ${name}: `);
      const run = await withCleanUp(async (defer) => {
        const server = await start(defer);
        return measureRun(server, scripts, rounds).catch((error: unknown) => {
          console.error(`failed\n${server.logs?.() ?? ''}`);
          throw error;
        });
      });
      console.error(`${whole(run.movesPerSecond)} moves a second (rounds: ${run.rounds})`);
      results.set(name, [...(results.get(name) ?? []), run]);
    }
  }

  console.log(`\n${games} concurrent ${PLIES}-ply games of American checkers over WebSockets`);
  console.log(`${describeHardware()}; shared with the load generator\n`);
  console.log(formatReport(results, colyseusWithPostgres.name));
}
