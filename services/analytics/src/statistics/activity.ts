import type { OutputOf } from '@crownhead/contracts';
import { raw, sql } from '@crownhead/db';
import type { Side } from '@crownhead/rules';
import { ratio, sumOf } from './figures.js';
import type { Reports } from './reports.js';
import { counted, type Series } from './scope.js';

interface Seats {
  /** Null for the computers. */
  readonly player: string | null;
  /** A character for each game: the number of its period, plus one since text cannot hold a zero. */
  readonly games: string;
}

/**
 * One scan, into a group for each player. A group for each player and period, or a sort for
 * `count(DISTINCT)`, takes several times as long. Games before the range tell who is not new.
 */
function readSeats(reports: Reports, series: Series, side: Side): Promise<Seats[]> {
  const [id, level] = [raw(`${side}_id`), raw(`${side}_computer`)];
  // A level is far along the row, so it is read only for those whose every game had a computer.
  return reports.query<Seats>(sql`
    SELECT games, CASE WHEN NOT only_with_computer THEN player ELSE (
        SELECT CASE WHEN ${level} IS NULL THEN player END
        FROM analytics.games WHERE ${id} = player ORDER BY started_at LIMIT 1) END AS player
    FROM (
      SELECT ${id} AS player, bool_and(computer) AS only_with_computer,
        string_agg(chr(${series.periodOfGame} + 1), '') AS games
      FROM analytics.games WHERE ${counted({ ...series, from: undefined })} GROUP BY 1) seats`);
}

/** Into the series' periods; -1 for a game before them. */
const indexOf = (games: string, place: number) => games.charCodeAt(place) - 2;

export async function activity(reports: Reports, series: Series): Promise<OutputOf<'getActivity'>> {
  const [firsts, seconds] = await Promise.all([
    readSeats(reports, series, 'first'),
    readSeats(reports, series, 'second'),
  ]);
  const periods = series.periods.map(({ from, to }) => {
    return { from, to, games: 0, activePlayers: 0, newPlayers: 0, lastCounted: 0 };
  });
  const at = (index: number) => (index < 0 ? undefined : periods[index]);

  for (const { games } of firsts)
    for (let place = 0; place < games.length; place++) {
      const period = at(indexOf(games, place));
      if (period) period.games++;
    }

  const people = new Map<string, string>();
  for (const { player, games } of [...firsts, ...seconds])
    if (player !== null) people.set(player, (people.get(player) ?? '') + games);

  let activePlayers = 0;
  let person = 0;
  for (const games of people.values()) {
    person++;
    let [earliest, latest] = [periods.length, -1];
    for (let place = 0; place < games.length; place++) {
      const index = indexOf(games, place);
      earliest = Math.min(earliest, index);
      latest = Math.max(latest, index);
      const period = at(index);
      if (!period || period.lastCounted === person) continue;
      period.lastCounted = person;
      period.activePlayers++;
    }
    if (latest >= 0) activePlayers++;
    const debut = at(earliest);
    if (debut) debut.newPlayers++;
  }

  const all = (field: 'games' | 'newPlayers') => sumOf(periods, (period) => period[field]);
  return {
    total: countsOf({ games: all('games'), activePlayers, newPlayers: all('newPlayers') }),
    periods: periods.map(({ from, to, ...counts }) => ({ from, to, ...countsOf(counts) })),
  };
}

function countsOf(counts: Record<'games' | 'activePlayers' | 'newPlayers', number>) {
  const { games, activePlayers, newPlayers } = counts;
  return { games, activePlayers, newPlayers, returningPlayers: activePlayers - newPlayers };
}

export async function computerShare(
  reports: Reports,
  series: Series,
): Promise<OutputOf<'getComputerShare'>> {
  type Row = Record<'period' | 'games' | 'chosen' | 'computers', number>;
  const rows = await reports.query<Row>(sql`
    SELECT ${series.periodOfGame} AS period, count(*) AS games,
      count(*) FILTER (WHERE computer) AS computers,
      count(*) FILTER (WHERE computer AND mode = 'computer') AS chosen
    FROM analytics.games WHERE ${counted({ ...series, includeComputer: true })} GROUP BY 1`);
  function shareIn(some: readonly Row[]) {
    const sum = (column: keyof Row) => sumOf(some, (row) => row[column]);
    const [games, chosen, computers] = [sum('games'), sum('chosen'), sum('computers')];
    return { games, chosen, standIns: computers - chosen, share: ratio(computers, games) };
  }
  const byPeriod = new Map(rows.map((row) => [row.period, [row]]));
  return {
    total: shareIn(rows),
    periods: series.periods.map((dates, index) => ({
      ...dates,
      ...shareIn(byPeriod.get(index + 1) ?? []),
    })),
  };
}
