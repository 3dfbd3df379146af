import { accept, OPENING_DEPTH, type Opening, type OpeningMove } from '@crownhead/contracts';
import { Database, sql } from '@crownhead/db';
import type { Position } from '@crownhead/rules';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { NO_MOVE, positionKey, rulesName } from './position-key.js';
import { setUp } from './set-up.js';

function viewOf(position: Position): Opening['position'] {
  const { turn, outcome } = position;
  return {
    fen: position.fen(),
    turn,
    pieces: position.pieces(),
    legalMoves: position.legalMoves(),
    mustCapture: position.mustCapture(),
    moveDetails: position.moveDetails(),
    score: position.score(),
    result: outcome && { ...outcome, repeatedPlies: outcome.repeatedPlies?.slice() },
  };
}

@Controller()
export class Explorer {
  constructor(@Inject(Database) private readonly db: Database) {}

  @Serves()
  async exploreOpening({ input }: Call<'exploreOpening'>): Promise<AnswerTo<'exploreOpening'>> {
    const { mode, includeComputer, includeVoided, ...request } = input;
    const found = setUp(request);
    if (!found.ok) return found;
    const { options, line, position } = found.value;

    const key = positionKey(rulesName(input.variant, options), position.fen());
    const rows = await this.db.query<OpeningMove>(sql`
      SELECT move, sum(first_wins + draws + second_wins)::int AS games,
        sum(first_wins)::int AS "firstWins", sum(draws)::int AS draws,
        sum(second_wins)::int AS "secondWins"
      FROM analytics.opening_moves
      WHERE position = ${key} AND mode = coalesce(${mode ?? null}, mode)
        AND (${includeComputer || mode === 'computer'} OR NOT computer)
        AND (${includeVoided} OR NOT voided)
      GROUP BY move HAVING sum(first_wins + draws + second_wins) > 0
      ORDER BY games DESC, move COLLATE "C"`);
    const total = (name: Exclude<keyof OpeningMove, 'move'>) =>
      rows.reduce((sum, row) => sum + row[name], 0);
    return accept({
      variant: input.variant,
      options,
      depth: OPENING_DEPTH,
      line,
      position: viewOf(position),
      games: total('games'),
      firstWins: total('firstWins'),
      draws: total('draws'),
      secondWins: total('secondWins'),
      ended: rows.find(({ move }) => move === NO_MOVE)?.games ?? 0,
      moves: rows.filter(({ move }) => move !== NO_MOVE),
    });
  }
}
