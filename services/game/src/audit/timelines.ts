import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  accept,
  type Answer,
  EVENTS_PER_PAGE,
  type GameEvent,
  gameNotFound,
  partitionOfGame,
  refuse,
  type TimelineEntry,
} from '@crownhead/contracts';
import { causeOf } from '@crownhead/log';
import { Chronicle, judgeTimeDispute } from '@crownhead/referee';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Journal } from '../journal/journal.js';
import { Incidents, keptFrom } from './incidents.js';

/** Moves share this thread, and get their turn after so many events. */
const EVENTS_PER_TURN = 50;

interface Reading {
  readonly upToSeq?: number;
  /** Called after each event. */
  readonly visit?: (chronicle: Chronicle) => void;
}

/** An admin's view of a game, by replay of the journal. */
@Controller()
export class Timelines {
  constructor(
    @Inject(Journal) private readonly journal: Journal,
    @Inject(Incidents) private readonly incidents: Incidents,
  ) {}

  @Serves()
  async getGameTimeline({ input }: Call<'getGameTimeline'>): Promise<AnswerTo<'getGameTimeline'>> {
    const { gameId, after, withPieces } = input;
    const items: TimelineEntry[] = [];
    const read = await this.read(gameId, {
      visit(chronicle) {
        if (chronicle.state.seq > after && items.length < EVENTS_PER_PAGE)
          items.push(chronicle.entry(withPieces));
      },
    });
    if (!read.ok) return read;
    const game = read.value.game();
    const hasMore = game.seq > (items.at(-1)?.seq ?? after);
    return accept({ game, ending: read.value.ending, items, hasMore });
  }

  @Serves()
  async getGameAt({ input: { gameId, seq } }: Call<'getGameAt'>): Promise<AnswerTo<'getGameAt'>> {
    const read = await this.read(gameId, { upToSeq: seq });
    if (!read.ok) return read;
    const game = read.value.game();
    return game.seq === seq
      ? accept(game)
      : refuse('invalid_request', `seq: the game's last event is ${game.seq}`);
  }

  @Serves()
  async getTimeDispute({ input }: Call<'getTimeDispute'>): Promise<AnswerTo<'getTimeDispute'>> {
    const { gameId } = input;
    const read = await this.read(gameId);
    if (!read.ok) return read;
    const from = keptFrom();
    const incidents = await this.incidents.of(gameId, from);
    return accept({
      gameId,
      ...judgeTimeDispute(read.value.ending?.clock ?? null, incidents, from),
    });
  }

  private async read(gameId: string, { upToSeq, visit }: Reading = {}): Promise<Answer<Chronicle>> {
    if (partitionOfGame(gameId) === undefined) return gameNotFound();
    const log = (await this.journal.logsOf([gameId])).get(gameId) ?? [];
    let chronicle: Chronicle | undefined;
    for (const [index, json] of log.slice(0, upToSeq).entries()) {
      const seq = index + 1;
      if (seq % EVENTS_PER_TURN === 0) await nextTurn();
      try {
        const event = JSON.parse(json) as GameEvent;
        if (event.seq !== seq) throw new Error('it is missing');
        if (chronicle) chronicle.add(event);
        else chronicle = new Chronicle(event);
        visit?.(chronicle);
      } catch (error) {
        const damage = `The game's log is damaged at event ${seq}: ${causeOf(error)}`;
        return refuse('internal_error', damage);
      }
    }
    return chronicle ? accept(chronicle) : gameNotFound();
  }
}
