import { cpuTimeByName } from '../cpu-time.js';
import { quantile, sum } from '../statistics.js';
import type { Server } from './contender.js';
import { prepareRound, type Game, type RoundLimits } from './round.js';
import { PLIES, type Script } from './scripts.js';

const TABLES_OPENED_AT_ONCE = 50;
const STEADY_MS = 5_000;
export const ROUND_LIMITS: RoundLimits = { playMs: 15_000, graceMs: 60_000 };

interface Round {
  readonly elapsedMs: number;
  readonly drainMs: number;
  readonly latenciesMs: readonly number[];
  /** Microseconds, by process. */
  readonly cpu: ReadonlyMap<string, number>;
}

export interface Run {
  readonly rounds: number;
  readonly movesPerSecond: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  /** Of a round, on average. */
  readonly drainMs: number;
  readonly wasCutShort: boolean;
  /** Microseconds, by process. */
  readonly cpuPerMove: ReadonlyMap<string, number>;
}

async function openGames(server: Server, scripts: readonly Script[]): Promise<Game[]> {
  const games: Game[] = [];
  const unopened = scripts.values();
  const openInTurn = async () => {
    for (const script of unopened) games.push({ ...(await server.openTable()), script });
  };
  await Promise.all(Array.from({ length: TABLES_OPENED_AT_ONCE }, openInTurn));
  return games;
}

async function measureRound(server: Server, scripts: readonly Script[]): Promise<Round> {
  const games = await openGames(server, scripts);
  const play = prepareRound(games, ROUND_LIMITS);
  const backlog = await server.watchBacklog?.();

  const cpuBefore = cpuTimeByName(server.pids);
  const ownCpuBefore = process.cpuUsage();
  const startedAt = performance.now();
  const { played, latenciesMs } = await play();
  const playedAt = performance.now();
  await backlog?.drain();
  const endedAt = performance.now();
  const { user, system } = process.cpuUsage(ownCpuBefore);
  const cpu = cpuTimeByName(server.pids);

  for (const [name, total] of cpu) cpu.set(name, total - (cpuBefore.get(name) ?? 0));
  cpu.set('generator', user + system);
  await backlog?.confirm();
  await server.checkStored?.(played);
  for (const { seats } of games) for (const seat of seats) seat.leave();
  return { elapsedMs: endedAt - startedAt, drainMs: endedAt - playedAt, latenciesMs, cpu };
}

/** One round to warm up, then `count` measured ones, or else enough for a steady figure. */
export async function measureRun(
  server: Server,
  scripts: readonly Script[],
  count: number | undefined,
): Promise<Run> {
  const warmUp = await measureRound(server, scripts);

  const rounds: Round[] = [];
  const total = (of: (round: Round) => number) => sum(rounds.map(of));
  const measuredMs = () => total(({ elapsedMs }) => elapsedMs);
  while (count === undefined ? measuredMs() < STEADY_MS : rounds.length < count) {
    rounds.push(await measureRound(server, scripts));
  }

  const latenciesMs = rounds.flatMap((round) => round.latenciesMs);
  const moves = latenciesMs.length;
  const cpuPerMove = (name: string) => total(({ cpu }) => cpu.get(name) ?? 0) / moves;
  return {
    rounds: rounds.length,
    movesPerSecond: (1000 * moves) / measuredMs(),
    p50Ms: quantile(latenciesMs, 0.5),
    p99Ms: quantile(latenciesMs, 0.99),
    drainMs: total(({ drainMs }) => drainMs) / rounds.length,
    wasCutShort: moves < rounds.length * scripts.length * PLIES,
    cpuPerMove: new Map([...warmUp.cpu.keys()].map((name) => [name, cpuPerMove(name)])),
  };
}
