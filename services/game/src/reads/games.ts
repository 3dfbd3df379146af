import { advance } from '@crownhead/clocks';
import {
  accept,
  EVENTS_PER_PAGE,
  gameNotFound,
  type GameSetup,
  partitionOfGame,
} from '@crownhead/contracts';
import { LiveStore } from '@crownhead/live';
import { positionsOf, replay, type Snapshot, snapshotOf, view } from '@crownhead/referee';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Journal } from '../journal/journal.js';

/** Any copy answers these from the journal, whoever owns the game. */
@Controller()
export class GameReads {
  constructor(
    @Inject(Journal) private readonly journal: Journal,
    @Inject(LiveStore) private readonly live: LiveStore,
  ) {}

  @Serves()
  async getGame({ input: { gameId } }: Call<'getGame'>): Promise<AnswerTo<'getGame'>> {
    const partition = partitionOfGame(gameId);
    if (partition === undefined) return gameNotFound();
    const [head, stored] = await Promise.all([
      this.journal.head(gameId, partition),
      this.live.readSnapshot(gameId),
    ]);
    if (!head) return gameNotFound();

    let snapshot = stored === undefined ? undefined : (JSON.parse(stored) as Snapshot);
    // One that an earlier release stored has no `moveDetails`.
    if (snapshot?.game.seq !== head.seq || !snapshot.game.moveDetails) {
      snapshot = snapshotOf(replay(await this.journal.eventsOf(gameId, 0, head.seq)));
      this.live.writeSnapshot(gameId, JSON.stringify(snapshot));
    }
    return accept(view(snapshot, advance(head.uptime, Date.now())));
  }

  @Serves()
  async listGameEvents({
    input: { gameId, after },
  }: Call<'listGameEvents'>): Promise<AnswerTo<'listGameEvents'>> {
    if (partitionOfGame(gameId) === undefined) return gameNotFound();
    const events = await this.journal.eventsOf(gameId, after, EVENTS_PER_PAGE + 1);
    if (events.length === 0 && (await this.journal.lastSeqs([gameId]))[0] === 0)
      return gameNotFound();
    return accept({
      items: events.slice(0, EVENTS_PER_PAGE),
      hasMore: events.length > EVENTS_PER_PAGE,
    });
  }

  @Serves()
  async getGameReplay({
    input: { gameId },
  }: Call<'getGameReplay'>): Promise<AnswerTo<'getGameReplay'>> {
    if (partitionOfGame(gameId) === undefined) return gameNotFound();
    const events = await this.journal.eventsOf(gameId);
    if (events.length === 0) return gameNotFound();
    const state = replay(events);
    return accept({ seq: state.seq, items: positionsOf(state) });
  }

  @Serves()
  async getLastSeqs({ input }: Call<'getLastSeqs'>): Promise<AnswerTo<'getLastSeqs'>> {
    return accept(await this.journal.lastSeqs(input.gameIds));
  }

  @Serves()
  async getSeats({ input: { gameIds } }: Call<'getSeats'>): Promise<AnswerTo<'getSeats'>> {
    const setups = await this.journal.setupsOf(gameIds);
    const seat = ({ id, computer }: GameSetup['players']['first']) => ({
      id,
      bot: computer !== null,
    });
    return accept(
      gameIds.map((gameId) => {
        const players = setups.get(gameId)?.players;
        return players ? { first: seat(players.first), second: seat(players.second) } : null;
      }),
    );
  }

  @Serves()
  async countPartitions(): Promise<AnswerTo<'countPartitions'>> {
    return accept(await this.journal.countPartitions());
  }
}
