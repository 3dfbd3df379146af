import {
  accept,
  type Answer,
  type DownloadInput,
  exportedGame,
  exportedMove,
  refuse,
} from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import { type Chunks, Nicknames, ServesFile, type StreamedFile } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { allOf, ended, scopeOf, within } from '../statistics/scope.js';
import { asTable, begun } from './formats.js';
import { GamePages, type PageShape } from './game-pages.js';
import { gameRow, moveRows, type Names, pdnOf, peopleIn, type StoredGame } from './rows.js';
import { changedSince, PRESENT, type Present, watermarkOf } from './watermark.js';

/** In each copy of the service. */
const EXPORTS_AT_ONCE = 8;
const RETRY_AFTER_SECONDS = 2;

const PAGES = {
  games: { games: 200, with: 'ratings' },
  moves: { games: 25, with: 'moves' },
  // Each game is replayed.
  pdn: { games: 20, with: 'moves' },
} as const;

type Input = Omit<DownloadInput<'exportGames'>, 'format'>;
/** `last` is the game that the request goes on after. */
type Writer = (pages: AsyncIterable<StoredGame[]>, last: StoredGame | undefined) => Chunks;

/** Its message is fit for the client. */
class NamesUnavailable extends Error {}

@Controller()
export class Exports {
  private readonly games: GamePages;
  private readonly running = new Set<AbortSignal>();

  constructor(
    @Inject(Database) db: Database,
    @Inject(Nicknames) private readonly nicknames: Nicknames,
  ) {
    this.games = new GamePages(db);
  }

  @ServesFile()
  exportGames({ format, ...input }: DownloadInput<'exportGames'>, over: AbortSignal) {
    if (format === 'pdn')
      return this.open(input, over, PAGES.pdn, (pages) =>
        this.withNames(pages, (games, names) => games.map((game) => pdnOf(game, names)).join('')),
      );
    return this.open(input, over, PAGES.games, (pages, last) => {
      const rows = this.withNames(pages, (games, names) =>
        games.map((game) => gameRow(game, names)),
      );
      return asTable(format, exportedGame, rows, last !== undefined);
    });
  }

  @ServesFile()
  async exportMoves(
    { format, afterPly, ...input }: DownloadInput<'exportMoves'>,
    over: AbortSignal,
  ) {
    if (afterPly !== undefined && input.after === undefined)
      return refuse('invalid_request', 'afterPly: it needs after, which names the game');
    async function* rowsOf(pages: AsyncIterable<StoredGame[]>, last: StoredGame | undefined) {
      // Whatever has happened to a game since, a file must not end up with half of it.
      if (last && afterPly !== undefined) yield moveRows(last).slice(afterPly);
      for await (const games of pages) yield games.flatMap(moveRows);
    }
    return this.open(input, over, PAGES.moves, (pages, last) =>
      asTable(format, exportedMove, rowsOf(pages, last), last !== undefined),
    );
  }

  private async open(
    { playerId, changedSince: since, after, limit, ...filters }: Input,
    over: AbortSignal,
    shape: PageShape,
    write: Writer,
  ): Promise<Answer<StreamedFile>> {
    const includeVoided = filters.includeVoided || since !== undefined;
    const scope = scopeOf({ ...filters, includeVoided });
    if (!scope.ok) return scope;
    if (this.running.size >= EXPORTS_AT_ONCE)
      return refuse('rate_limited', `${EXPORTS_AT_ONCE} exports are running, which is the most.`, {
        retryAfterSeconds: RETRY_AFTER_SECONDS,
      });
    this.running.add(over);
    over.addEventListener('abort', () => this.running.delete(over));

    const [present] = (await this.games.query<Present>(PRESENT)) as [Present];
    const [last] = after === undefined ? [] : await this.games.read([after], 'moves');
    if (after !== undefined && !last)
      return refuse('invalid_request', 'after: no export has had a game with this id');
    const { zone, from, to } = scope.value;
    const range = allOf([
      within({ zone, from, to }),
      playerId !== undefined && sql`(first_id = ${playerId} OR second_id = ${playerId})`,
    ]);
    const wanted = allOf([
      ended(scope.value),
      // So that under a limit, only the last part is empty.
      shape === PAGES.moves && sql`plies > 0`,
      since !== undefined && changedSince(since, present),
    ]);
    const pages = this.games.pages({ range, wanted, after: last, limit, includeVoided }, shape);
    try {
      return accept({ watermark: watermarkOf(present), chunks: await begun(write(pages, last)) });
    } catch (error) {
      if (!(error instanceof NamesUnavailable)) throw error;
      return refuse('unavailable', error.message, { retryAfterSeconds: RETRY_AFTER_SECONDS });
    }
  }

  private async *withNames<Made>(
    pages: AsyncIterable<StoredGame[]>,
    make: (games: StoredGame[], names: Names) => Made,
  ): AsyncGenerator<Made> {
    for await (const games of pages) {
      const names = await this.nicknames.require(peopleIn(games)).catch((cause: unknown) => {
        throw new NamesUnavailable('Nicknames cannot be looked up just now.', { cause });
      });
      yield make(games, names);
    }
  }
}
