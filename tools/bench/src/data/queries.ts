import type { Client } from '@crownhead/client';
import { gameMode, type OperationName, type RequestOf, toInstant } from '@crownhead/contracts';
import { variants } from '@crownhead/rules';
import { median, quantile } from '../statistics.js';
import { type Chance, HISTORY_DAYS, HISTORY_START, seededChance } from './history.js';
import type { Seeded } from './seed.js';

const ZONES = ['UTC', 'Asia/Ho_Chi_Minh', 'America/Sao_Paulo', 'Europe/London', 'Asia/Kathmandu'];
const WARM_UPS = 5;
const REQUESTS = 60;

const dateOf = (day: number) => toInstant(HISTORY_START + day * 86_400_000).slice(0, 10);

function inputsFrom(chance: Chance, { playerIds, gameIds }: Seeded) {
  /** Two times in three a filter is left out, so the costliest question, of all games, is common. */
  const maybe = <Item>(items: readonly Item[]) =>
    chance.below(3) === 0 ? chance.pick(items) : undefined;
  const ids = variants.map(({ id }) => id);
  const filters = () => {
    const from = maybe([chance.below(HISTORY_DAYS)]) ?? 0;
    const dates = { from: dateOf(from), to: dateOf(HISTORY_DAYS - 1) };
    return {
      ...dates,
      timeZone: chance.pick(ZONES),
      variant: maybe(ids),
      mode: maybe(gameMode.options),
    };
  };
  const widened = () => ({
    ...filters(),
    includeComputer: maybe([true]),
    includeVoided: maybe([true]),
  });
  const period = () => chance.pick(['day', 'week', 'month'] as const);
  // The first players are the busiest.
  const player = () => chance.pick(playerIds.slice(0, 20));
  const game = () => ({ gameId: chance.pick(gameIds) });
  const opening = () => {
    const variant = chance.pick(variants);
    const firstMove = maybe(variant.start(variant.defaultOptions).legalMoves());
    return { variant: variant.id, moves: firstMove };
  };
  return {
    searchGames: () => ({
      ...filters(),
      playerId: maybe([player()]),
      status: maybe(['finished', 'aborted', 'voided'] as const),
      reason: maybe(['timeout', 'no_moves', 'repetition'] as const),
      flag: chance.below(10) === 0 ? 'any' : undefined,
    }),
    getOverview: () => ({}),
    getActivity: () => ({ ...widened(), period: period() }),
    getComputerShare: () => ({ ...filters(), period: period() }),
    getResults: widened,
    getResultsByRating: widened,
    getEndings: widened,
    getLengths: widened,
    getTimeUse: widened,
    getWaits: filters,
    getRatingDistribution: () => ({ variant: maybe(ids) }),
    getPlayerRecord: () => ({ ...widened(), playerId: player() }),
    getHeadToHead: () => ({ playerId: player(), opponentId: chance.pick(playerIds.slice(20, 40)) }),
    exploreOpening: opening,
    listSignals: () => ({ playerId: maybe([player()]) }),
    listAdminActions: () => ({ subject: maybe(gameIds) }),
    searchPlayers: () => ({ query: chance.pick(['binh', 'Hà', 'joao 1', 'ольга']) }),
    getGameTimeline: () => ({ ...game(), withPieces: true }),
    getGameAt: () => ({ ...game(), seq: 2 }),
    listGameIncidents: game,
    getTimeDispute: game,
    getGameLog: game,
    verifyGame: game,
  } satisfies { [Name in OperationName]?: () => RequestOf<Name> };
}

export interface Latency {
  readonly medianMs: number;
  readonly p95Ms: number;
}

/** Asks each query over REST, one request at a time, with inputs that vary. */
export async function timeQueries(client: Client, seeded: Seeded): Promise<Map<string, Latency>> {
  const latencies = new Map<string, Latency>();
  for (const [name, nextInput] of Object.entries(inputsFrom(seededChance(7), seeded))) {
    const ask = client[name as OperationName] as (input: object) => Promise<unknown>;
    const times: number[] = [];
    for (let sent = 0; sent < WARM_UPS + REQUESTS; sent++) {
      const startedAt = performance.now();
      await ask(nextInput());
      if (sent >= WARM_UPS) times.push(performance.now() - startedAt);
    }
    latencies.set(name, { medianMs: median(times), p95Ms: quantile(times, 0.95) });
  }
  return latencies;
}
