import { setImmediate as nextTurn } from 'node:timers/promises';
import { Database } from '@crownhead/db';
import { LiveStore } from '@crownhead/live';
import { type AnswersTo, type Calls, gatheringSelects, ServesMany } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Journal } from '../journal/journal.js';
import { GameReads } from './games.js';
import { GameLists } from './lists.js';

/** Hands out one game a turn of the event loop, so that a page of replays does not hold up moves. */
class PacedJournal extends Journal {
  private turn = Promise.resolve();

  override async eventsOf(...range: Parameters<Journal['eventsOf']>) {
    const events = await super.eventsOf(...range);
    await (this.turn = this.turn.then(() => nextTurn()));
    return events;
  }
}

/** Answers many calls as each alone would be answered, with no more statements than one needs. */
@Controller()
export class GameBatches {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(LiveStore) private readonly live: LiveStore,
  ) {}

  @ServesMany()
  getGame(calls: Calls<'getGame'>): AnswersTo<'getGame'> {
    const reads = new GameReads(new PacedJournal(gatheringSelects(this.db)), this.live);
    return Promise.all(calls.map((call) => reads.getGame(call)));
  }

  @ServesMany()
  listGameEvents(calls: Calls<'listGameEvents'>): AnswersTo<'listGameEvents'> {
    const reads = new GameReads(new Journal(gatheringSelects(this.db)), this.live);
    return Promise.all(calls.map((call) => reads.listGameEvents(call)));
  }

  @ServesMany()
  listPlayerGames(calls: Calls<'listPlayerGames'>): AnswersTo<'listPlayerGames'> {
    const lists = new GameLists(gatheringSelects(this.db));
    return Promise.all(calls.map((call) => lists.listPlayerGames(call)));
  }
}
