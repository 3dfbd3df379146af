import type { OutputOf, Pace } from '@crownhead/contracts';
import { raw, sql } from '@crownhead/db';
import {
  type ClockColumns,
  STAGE_ENDS,
  timeControlOf,
  UNTIMED_PLIES,
} from '../projections/game-rows.js';
import { ratio, sumOf } from './figures.js';
import type { Reports } from './reports.js';
import { counted, type Scope } from './scope.js';

const TIME_CONTROLS_SHOWN = 20;

type Sum = 'games' | 'timeouts' | 'plies' | `${'first' | 'second' | 'opening' | 'middle'}_ms`;
type Group = ClockColumns & Record<Sum | 'second_plies' | 'to_opening' | 'to_middle', number>;

const pace = (moves: number, spentMs: number): Pace => ({
  moves,
  meanMoveMs: ratio(spentMs, moves),
});

const timedUpTo = (lastPly?: number) =>
  raw(`greatest(${lastPly ? `least(plies, ${lastPly})` : 'plies'} - ${UNTIMED_PLIES}, 0)`);

export async function timeUse(reports: Reports, scope: Scope): Promise<OutputOf<'getTimeUse'>> {
  const { opening, middle } = STAGE_ENDS;
  // A sum of floats is quicker than one of bigints, and as exact at this size.
  const groups = await reports.query<Group>(sql`
    SELECT clock, main_ms, periods, period_ms, increment_ms, count(*) AS games,
      count(*) FILTER (WHERE reason = 'timeout') AS timeouts,
      sum(${timedUpTo()}) AS plies, sum(${timedUpTo()} / 2) AS second_plies,
      sum(${timedUpTo(opening)}) AS to_opening, sum(${timedUpTo(middle)}) AS to_middle,
      sum(first_spent_ms::float8) AS first_ms, sum(second_spent_ms::float8) AS second_ms,
      sum(opening_ms::float8) AS opening_ms, sum(middle_ms::float8) AS middle_ms
    FROM analytics.games WHERE ${counted(scope)}
    GROUP BY 1, 2, 3, 4, 5 ORDER BY games DESC, 1, 2, 3, 4, 5`);
  const all = (column: Exclude<keyof Group, keyof ClockColumns>) =>
    sumOf(groups, (group) => group[column]);
  const spentMs = all('first_ms') + all('second_ms');
  const lateMs = spentMs - all('opening_ms') - all('middle_ms');
  return {
    total: pace(all('plies'), spentMs),
    bySide: {
      first: pace(all('plies') - all('second_plies'), all('first_ms')),
      second: pace(all('second_plies'), all('second_ms')),
    },
    byStage: [
      { fromPly: UNTIMED_PLIES + 1, toPly: opening, ...pace(all('to_opening'), all('opening_ms')) },
      {
        ...{ fromPly: opening + 1, toPly: middle },
        ...pace(all('to_middle') - all('to_opening'), all('middle_ms')),
      },
      { fromPly: middle + 1, toPly: null, ...pace(all('plies') - all('to_middle'), lateMs) },
    ],
    byTimeControl: groups.slice(0, TIME_CONTROLS_SHOWN).map((group) => ({
      timeControl: timeControlOf(group),
      games: group.games,
      timeouts: group.timeouts,
      ...pace(group.plies, group.first_ms + group.second_ms),
    })),
  };
}
