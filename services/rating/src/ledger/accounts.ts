import {
  abortReason,
  type LifecycleRecord,
  type RatingEvent,
  STARTING_RATING,
} from '@crownhead/contracts';
import { pointsGained } from './elo.js';

export type FinishedGame = Extract<LifecycleRecord, { type: 'GameFinished' }>;

/** Where one ledger stands after its entry numbered `seq`. */
export interface Balance {
  readonly rating: number;
  readonly games: number;
  readonly seq: number;
}

/** All that is known of one player. */
export interface Account {
  readonly version: number;
  readonly erased: boolean;
  /** By variant. */
  readonly balances: Readonly<Record<string, Balance>>;
}

/** By player id. */
export type Accounts = ReadonlyMap<string, Account>;

const OPENING_BALANCE: Balance = { rating: STARTING_RATING, games: 0, seq: 0 };
const NEWCOMER: Account = { version: 0, erased: false, balances: {} };

export const accountOf = (accounts: Accounts, playerId: string): Account =>
  accounts.get(playerId) ?? NEWCOMER;

/** A ranked game between two people that ended with a result. */
export function movesRatings(record: LifecycleRecord): record is FinishedGame {
  if (record.type !== 'GameFinished' || record.data.mode !== 'ranked') return false;
  const { first, second } = record.data.players;
  const twoPeople = !first.computer && !second.computer && first.id !== second.id;
  return twoPeople && !(abortReason.options as string[]).includes(record.data.reason);
}

/** Rates games in the order given. `changed` has the new account of each of their players. */
export function rateGames(
  accounts: Accounts,
  games: readonly FinishedGame[],
): { changed: Accounts; events: RatingEvent[] } {
  const changed = new Map<string, Account>();
  const current = (playerId: string) => changed.get(playerId) ?? accountOf(accounts, playerId);

  const events = games.map(
    ({ gameId, seq, at, data: { variant, players, winner } }): RatingEvent => {
      const balanceOf = (playerId: string) =>
        current(playerId).balances[variant] ?? OPENING_BALANCE;
      const enter = (playerId: string, points: number) => {
        const [account, last] = [current(playerId), balanceOf(playerId)];
        const next = { rating: last.rating + points, games: last.games + 1, seq: last.seq + 1 };
        changed.set(playerId, { ...account, balances: { ...account.balances, [variant]: next } });
        return {
          playerId,
          seq: next.seq,
          before: last.rating,
          after: next.rating,
          games: next.games,
        };
      };
      const [first, second] = [players.first.id, players.second.id];
      const score = winner === null ? 0.5 : winner === 'first' ? 1 : 0;
      const points = pointsGained(balanceOf(first).rating, balanceOf(second).rating, score);
      const entries: RatingEvent['entries'] = [enter(first, points), enter(second, -points)];
      return { gameId, seq, type: 'GameRated', version: 1, at, variant, entries };
    },
  );
  return { changed, events };
}

export const erasePlayers = (accounts: Accounts, playerIds: readonly string[]): Accounts =>
  new Map(playerIds.map((id) => [id, { ...accountOf(accounts, id), erased: true }]));
