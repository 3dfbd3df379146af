import { accept, type FoundGame, type InputOf, refuse, type Refused } from '@crownhead/contracts';
import { type Sql, sql } from '@crownhead/db';
import { type Side, variants } from '@crownhead/rules';
import { type AnswerTo, type Call, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { type GameRow, timeControlOf } from '../projections/game-rows.js';
import { playedBy, playerOf, sideOf } from '../statistics/records.js';
import { Reports } from '../statistics/reports.js';
import { allOf, scopeOf, within } from '../statistics/scope.js';

type Search = InputOf<'searchGames'>;
type Row = GameRow & { ratings: FoundGame['ratings']; repeated_plies: number[] | null };

const CURSOR = /^(\d{1,13})\.([\w-]+)$/;

function faultIn({ input, roles }: Call<'searchGames'>): Refused | undefined {
  const { playerId, opponentId, result, flag, cursor } = input;
  if (flag && !roles.includes('admin'))
    return refuse('forbidden', 'Only an admin may search by fair-play flag.');
  if (!playerId && opponentId) return refuse('invalid_request', 'opponentId: it needs playerId');
  if (!playerId && (result === 'win' || result === 'loss'))
    return refuse('invalid_request', `result: ${result} needs playerId`);
  if (cursor !== undefined && !CURSOR.test(cursor))
    return refuse('invalid_request', 'cursor: it is not from this list');
  return undefined;
}

function hasResult(result: NonNullable<Search['result']>, playerId = ''): Sql {
  if (result === 'draw') return sql`winner IS NULL AND status IN ('finished', 'voided')`;
  if (result === 'win') return sql`winner = ${sideOf(playerId)}`;
  if (result === 'loss') return sql`winner <> ${sideOf(playerId)}`;
  return sql`winner = ${result}`;
}

function matching(search: Search): Sql {
  const { playerId, opponentId, computer, status, result, reason, flag, cursor } = search;
  const [, time, id] = CURSOR.exec(cursor ?? '') ?? [];
  return allOf([
    playerId !== undefined && playedBy(playerId, opponentId),
    computer !== undefined && sql`computer = ${computer}`,
    status && sql`status = ${status}`,
    result && hasResult(result, playerId),
    reason && sql`reason = ${reason}`,
    flag && sql`id IN (SELECT game_id FROM analytics.signal_games WHERE ${flag} IN ('any', kind))`,
    time !== undefined && sql`(started_at, id) < (${new Date(Number(time)).toISOString()}, ${id})`,
  ]);
}

function foundGameOf(row: Row): FoundGame {
  const { variant, options, mode, status, winner, reason, plies, ratings } = row;
  const colours = variants.find(({ id }) => id === variant)?.colours;
  function seat(side: Side) {
    const level = row[`${side}_computer`];
    const colour = colours?.[side] ?? side;
    return { ...playerOf(row[`${side}_id`], level), colour, bot: level !== null, level };
  }
  const aborted = status === 'aborted';
  const repeated = row.repeated_plies && { repeatedPlies: row.repeated_plies };
  return {
    gameId: row.id,
    ...{ variant, options, timeControl: timeControlOf(row), mode, status },
    createdAt: row.started_at.toISOString(),
    players: { first: seat('first'), second: seat('second') },
    result: (reason && !aborted ? { winner, reason, ...repeated } : null) as FoundGame['result'],
    abortReason: (aborted ? reason : null) as FoundGame['abortReason'],
    endedAt: row.ended_at?.toISOString() ?? null,
    ...{ plies, ratings, voidReason: row.void_reason },
  };
}

@Controller()
export class GameSearch {
  constructor(@Inject(Reports) private readonly reports: Reports) {}

  @Serves()
  async searchGames(call: Call<'searchGames'>): Promise<AnswerTo<'searchGames'>> {
    const { input } = call;
    const scope = faultIn(call) ?? scopeOf(input);
    if (!scope.ok) return scope;
    const newestFirst = sql`ORDER BY started_at DESC, id DESC`;
    const rows = await this.reports.query<Row>(sql`
      SELECT page.*,
        (SELECT json_build_object(
            'first', json_build_object('before', first_before, 'after', first_after),
            'second', json_build_object('before', second_before, 'after', second_after))
          FROM analytics.game_ratings WHERE game_id = id) AS ratings,
        (SELECT repeated_plies FROM analytics.game_moves
          WHERE game_id = id AND reason = 'repetition') AS repeated_plies
      FROM (
        SELECT * FROM analytics.games WHERE ${within(scope.value)} AND ${matching(input)}
        ${newestFirst} LIMIT ${input.limit + 1}) page
      ${newestFirst}`);
    const page = rows.slice(0, input.limit);
    const last = rows.length > input.limit ? page.at(-1) : undefined;
    return accept({
      items: page.map(foundGameOf),
      nextCursor: last ? `${last.started_at.getTime()}.${last.id}` : null,
    });
  }
}
