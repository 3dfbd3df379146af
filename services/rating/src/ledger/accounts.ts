import {
  abortReason,
  type AuthEvent,
  type LifecycleRecord,
  type RatingEvent,
  STARTING_RATING,
} from '@crownhead/contracts';
import { pointsGained } from './elo.js';

/** A game's end, or its void. */
export type Verdict = Exclude<LifecycleRecord, { type: 'GameStarted' }>;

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
  readonly banned: boolean;
  /** Of the last ban, unban or erasure. */
  readonly authSeq: number;
  /** By variant. */
  readonly balances: Readonly<Record<string, Balance>>;
}

/** By player id. */
export type Accounts = ReadonlyMap<string, Account>;

/** What the ledger holds of one game. */
export interface Entered {
  /** What its result gave the first side. */
  readonly points: number;
  readonly voided: boolean;
}

/** By game id. */
export type EnteredGames = ReadonlyMap<string, Entered>;

const OPENING_BALANCE: Balance = { rating: STARTING_RATING, games: 0, seq: 0 };
const SCORES = { first: 1, draw: 0.5, second: 0 } as const;
const NEWCOMER: Account = { version: 0, erased: false, banned: false, authSeq: 0, balances: {} };

export const accountOf = (accounts: Accounts, playerId: string): Account =>
  accounts.get(playerId) ?? NEWCOMER;

/** The result of a ranked game between two people, or the void of one. */
export function movesRatings(record: LifecycleRecord): record is Verdict {
  if (record.type === 'GameStarted' || record.data.mode !== 'ranked') return false;
  const { first, second } = record.data.players;
  const twoPeople = !first.computer && !second.computer && first.id !== second.id;
  return twoPeople && !(abortReason.options as string[]).includes(record.data.reason);
}

/** Accounts as events are entered in them. */
class Books {
  /** The new account of each player in `events`. */
  readonly changed = new Map<string, Account>();
  readonly events: RatingEvent[] = [];
  readonly entered: Map<string, Entered>;

  constructor(
    private readonly accounts: Accounts,
    entered: EnteredGames,
  ) {
    this.entered = new Map(entered);
  }

  balanceOf(playerId: string, variant: string): Balance {
    return this.accountOf(playerId).balances[variant] ?? OPENING_BALANCE;
  }

  /** A game is rated once, and after that it can be unrated once. */
  awaits(gameId: string, type: RatingEvent['type']): boolean {
    const game = this.entered.get(gameId);
    return type === 'GameRated' ? !game : game?.voided === false;
  }

  enter(event: RatingEvent): void {
    const { gameId, type, variant, entries } = event;
    for (const { playerId, seq, after: rating, games } of entries) {
      const account = this.accountOf(playerId);
      const balances = { ...account.balances, [variant]: { rating, games, seq } };
      this.changed.set(playerId, { ...account, balances });
    }
    const points = this.entered.get(gameId)?.points ?? entries[0].after - entries[0].before;
    this.entered.set(gameId, { points, voided: type === 'GameUnrated' });
    this.events.push(event);
  }

  private accountOf(playerId: string): Account {
    return this.changed.get(playerId) ?? accountOf(this.accounts, playerId);
  }
}

export type Bookings = Pick<Books, 'changed' | 'events' | 'entered'>;

/** Enters results and voids in the order given, and drops repeats. A void gives back the same points. */
export function rateGames(
  accounts: Accounts,
  verdicts: readonly Verdict[],
  entered: EnteredGames = new Map(),
): Bookings {
  const books = new Books(accounts, entered);
  for (const verdict of verdicts) {
    const { gameId, seq, at } = verdict;
    const { variant, players } = verdict.data;
    const type = verdict.type === 'GameFinished' ? 'GameRated' : 'GameUnrated';
    if (!books.awaits(gameId, type)) continue;

    const [first, second] = [players.first.id, players.second.id];
    const ratingOf = (playerId: string) => books.balanceOf(playerId, variant).rating;
    const points =
      verdict.type === 'GameFinished'
        ? pointsGained(ratingOf(first), ratingOf(second), SCORES[verdict.data.winner ?? 'draw'])
        : -(books.entered.get(gameId) as Entered).points;
    const entryOf = (playerId: string, gain: number) => {
      const { rating, games, seq: last } = books.balanceOf(playerId, variant);
      const played = games + (type === 'GameRated' ? 1 : -1);
      return { playerId, seq: last + 1, before: rating, after: rating + gain, games: played };
    };
    const entries: RatingEvent['entries'] = [entryOf(first, points), entryOf(second, -points)];
    books.enter({ gameId, seq, type, version: 1, at, variant, entries });
  }
  return books;
}

/** Enters what has been published, as it was. An event that does not follow both ledgers is dropped. */
export function restoreEvents(
  accounts: Accounts,
  events: readonly RatingEvent[],
  entered: EnteredGames = new Map(),
): Bookings {
  const books = new Books(accounts, entered);
  for (const event of events) {
    const follows = event.entries.every(({ playerId, seq, before }) => {
      const last = books.balanceOf(playerId, event.variant);
      return seq === last.seq + 1 && before === last.rating;
    });
    if (follows && books.awaits(event.gameId, event.type)) books.enter(event);
  }
  return books;
}

export const changesListing = ({ type }: AuthEvent): boolean =>
  type === 'PlayerBanned' || type === 'PlayerUnbanned' || type === 'PlayerErased';

/** The accounts that bans, unbans and erasures change. A repeat of an old one changes nothing. */
export function relist(accounts: Accounts, events: readonly AuthEvent[]): Accounts {
  const changed = new Map<string, Account>();
  for (const { playerId, seq, type } of events) {
    const account = changed.get(playerId) ?? accountOf(accounts, playerId);
    if (seq <= account.authSeq) continue;
    const change = type === 'PlayerErased' ? { erased: true } : { banned: type === 'PlayerBanned' };
    changed.set(playerId, { ...account, ...change, authSeq: seq });
  }
  return changed;
}
