import {
  accept,
  gameNotFound,
  incidentCursor,
  partitionOfGame,
  refuse,
} from '@crownhead/contracts';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Journal } from '../journal/journal.js';
import { Incidents } from './incidents.js';

const CURSOR = /^\d{4}-[\d:.T-]{18}Z_\w+$/;

@Controller()
export class IncidentCalls {
  constructor(
    @Inject(Journal) private readonly journal: Journal,
    @Inject(Incidents) private readonly incidents: Incidents,
  ) {}

  @Serves()
  async listGameIncidents({
    input: { gameId, cursor, limit },
  }: Call<'listGameIncidents'>): Promise<AnswerTo<'listGameIncidents'>> {
    if (cursor !== undefined && !CURSOR.test(cursor))
      return refuse('invalid_request', 'cursor: it is not from this list');
    if (partitionOfGame(gameId) === undefined) return gameNotFound();
    if ((await this.journal.lastSeqs([gameId]))[0] === 0) return gameNotFound();
    // A game's record is bounded, so it is read whole.
    const all = await this.incidents.of(gameId);
    const rest = all.filter((incident) => incidentCursor(incident) > (cursor ?? ''));
    const items = rest.slice(0, limit);
    const last = rest.length > limit ? items.at(-1) : undefined;
    return accept({ items, nextCursor: last ? incidentCursor(last) : null });
  }

  @Serves()
  async recordRefusedMoves({
    input,
  }: Call<'recordRefusedMoves'>): Promise<AnswerTo<'recordRefusedMoves'>> {
    await this.incidents.add(input.moves);
    return accept(null);
  }
}
