// Each statistic as docs/analytics.md defines it, in DuckDB's SQL over the exported files. Nothing
// here comes from the service: dates are DuckDB's own, and times are summed from single moves.
import { abortReason, resultReason } from '@crownhead/contracts';
import { variants } from '@crownhead/rules';

const listOf = (texts) => `[${texts.map((text) => `'${text}'`).join(', ')}]`;
const VARIANTS = variants.map(({ id }) => id);

const RESULTS = `count(gameId) AS games, count(*) FILTER (result = 'first') AS firstWins,
  count(*) FILTER (result = 'draw') AS draws, count(*) FILTER (result = 'second') AS secondWins`;
const TALLY = `count(gameId) AS games, count(*) FILTER (result = side) AS wins,
  count(*) FILTER (result = 'draw') AS draws,
  count(*) FILTER (result NOT IN (side, 'draw')) AS losses`;
const PACE = 'count(spentMs) AS moves, sum(spentMs)::DOUBLE / count(spentMs) AS meanMoveMs';

/** The tables that the queries are written over. */
function viewsFor(filters) {
  const { from, to, timeZone = 'UTC', period = 'day', variant, mode } = filters;
  const wanted = [
    variant && `variant = '${variant}'`,
    mode && `mode = '${mode}'`,
    !filters.includeVoided && `status <> 'voided'`,
    !filters.includeComputer && mode !== 'computer' && 'NOT withComputer',
  ];
  return `WITH
    dated AS (
      SELECT *, timezone('${timeZone}', startedAt::TIMESTAMPTZ)::DATE AS day,
        date_trunc('${period}', day) AS period,
        coalesce(firstComputer, secondComputer) IS NOT NULL AS withComputer
      FROM games),
    ever AS (FROM dated WHERE ${['true', ...wanted.filter(Boolean)].join(' AND ')}),
    ranged AS (FROM ever WHERE day BETWEEN '${from ?? '1970-01-01'}' AND '${to}'),
    counted AS (FROM ranged WHERE result IS NOT NULL),
    seats AS (
      SELECT *, 'first' AS side, firstId AS player, firstComputer AS computer, secondId AS opponent
      FROM ever WHERE result IS NOT NULL
      UNION ALL SELECT *, 'second', secondId, secondComputer, firstId
      FROM ever WHERE result IS NOT NULL),
    periods AS (
      SELECT date_trunc('${period}', day::DATE) AS period,
        min(day)::DATE::TEXT AS "from", max(day)::DATE::TEXT AS "to"
      FROM generate_series(DATE '${from ?? to}', DATE '${to}', INTERVAL 1 DAY) days (day) GROUP BY 1),
    timed AS (SELECT counted.*, ply, side, spentMs FROM counted JOIN moves USING (gameId) WHERE ply > 2)`;
}

/** `values` is a query with a column `value`, and `bands` one with `from` and `below`. */
async function spread(rows, values, bands, step = 1) {
  const percentile = (share) => `quantile_disc(value, ${share}) // ${step} * ${step}`;
  const [figures] = await rows(`
    SELECT count(*) AS count, avg(value::DOUBLE) AS mean,
      ${percentile(0.5)} AS median, ${percentile(0.9)} AS p90 FROM (${values})`);
  const buckets = await rows(`
    SELECT "from", below, count(value) AS count FROM (${bands})
    LEFT JOIN (${values}) ON value >= "from" AND value < coalesce(below, 1e15)
    GROUP BY ALL ORDER BY 1`);
  return { ...figures, buckets };
}

const startingAt = (starts) =>
  `SELECT "from", lead("from") OVER (ORDER BY "from") AS below FROM unnest(${starts}) t ("from")`;

const bandsAcross = (values, width) => `
  SELECT band * ${width} AS "from", "from" + ${width} AS below FROM (
    SELECT unnest(generate_series(
      floor(min(value) / ${width})::INT, floor(max(value) / ${width})::INT)) AS band
    FROM (${values}))`;

const nameOf = (id, names) =>
  id.startsWith('computer-') ? `Computer (${id.slice('computer-'.length)})` : (names[id] ?? null);

async function record(rows, { playerId, opponentId }, names) {
  const against = opponentId ? `AND opponent = '${opponentId}'` : '';
  const own = `(FROM seats SEMI JOIN counted USING (gameId) WHERE player = '${playerId}' ${against})`;
  const tally = async (which) => (await rows(`SELECT ${TALLY} FROM ${own} WHERE ${which}`))[0];
  const named = (id) => ({ id, nickname: nameOf(id, names) });
  const opponents = await rows(
    `SELECT opponent, ${TALLY} FROM ${own} GROUP BY 1 ORDER BY games DESC, opponent LIMIT 10`,
  );
  return {
    player: named(playerId),
    total: await tally('true'),
    bySide: { first: await tally(`side = 'first'`), second: await tally(`side = 'second'`) },
    byVariant: await rows(`
      SELECT variant, ${TALLY} FROM ${own}
      GROUP BY 1 ORDER BY list_position(${listOf(VARIANTS)}, variant)`),
    ...(opponentId
      ? { opponent: named(opponentId) }
      : { opponents: opponents.map((row) => ({ ...row, opponent: named(row.opponent) })) }),
  };
}

const STATISTICS = {
  async getActivity(rows, { from }) {
    const people = `(
      SELECT gameId, day, period, player, day = min(day) OVER (PARTITION BY player) AS debut
      FROM seats WHERE computer IS NULL)`;
    const counts = `count(DISTINCT gameId) AS games, count(DISTINCT player) AS activePlayers,
      count(DISTINCT player) FILTER (debut) AS newPlayers,
      activePlayers - newPlayers AS returningPlayers`;
    const played = `(FROM ${people} SEMI JOIN counted USING (gameId) WHERE day >= '${from}')`;
    return {
      total: (await rows(`SELECT ${counts} FROM ${played}`))[0],
      periods: await rows(`
        SELECT "from", "to", ${counts} FROM periods LEFT JOIN ${played} USING (period)
        GROUP BY 1, 2 ORDER BY 1`),
    };
  },

  async getComputerShare(rows) {
    const counts = `count(gameId) AS games, count(*) FILTER (mode = 'computer') AS chosen,
      count(*) FILTER (mode = 'quick' AND withComputer) AS standIns,
      (chosen + standIns) / nullif(games, 0) AS share`;
    return {
      total: (await rows(`SELECT ${counts} FROM counted`))[0],
      periods: await rows(`
        SELECT "from", "to", ${counts} FROM periods LEFT JOIN counted USING (period)
        GROUP BY 1, 2 ORDER BY 1`),
    };
  },

  getResults: async (rows, { variant }) => ({
    total: (await rows(`SELECT ${RESULTS} FROM counted`))[0],
    byVariant: await rows(`
      SELECT variant, ${RESULTS} FROM unnest(${listOf(variant ? [variant] : VARIANTS)}) t (variant)
      LEFT JOIN counted USING (variant)
      GROUP BY 1 ORDER BY list_position(${listOf(VARIANTS)}, variant)`),
  }),

  async getResultsByRating(rows, { bandWidth }) {
    const rated = `
      SELECT gameId, result, (firstRatingBefore + secondRatingBefore) / 2 AS value,
        CASE WHEN firstRatingBefore > secondRatingBefore THEN 'first'
          WHEN firstRatingBefore < secondRatingBefore THEN 'second' END AS favourite
      FROM counted WHERE firstRatingBefore IS NOT NULL`;
    const bands = await rows(`
      SELECT "from", below, ${RESULTS}, count(*) FILTER (result = favourite) AS favouriteWins,
        count(*) FILTER (result <> 'draw' AND result <> favourite) AS upsets
      FROM (${bandsAcross(rated, bandWidth)})
      LEFT JOIN (${rated}) ON value >= "from" AND value < below GROUP BY 1, 2 ORDER BY 1`);
    return { bands };
  },

  async getEndings(rows) {
    const byReason = ({ options }, counts) =>
      rows(`
        SELECT reason, ${counts} FROM unnest(${listOf(options)}) t (reason)
        LEFT JOIN ranged USING (reason) GROUP BY 1 ORDER BY list_position(${listOf(options)}, reason)`);
    return {
      finished: await byReason(resultReason, RESULTS),
      aborted: await byReason(abortReason, 'count(gameId) AS games'),
    };
  },

  getLengths: async (rows) => ({
    plies: await spread(
      rows,
      'SELECT count(ply) AS value FROM counted LEFT JOIN moves USING (gameId) GROUP BY gameId',
      startingAt('range(0, 201, 10)'),
    ),
    durationMs: await spread(
      rows,
      'SELECT epoch_ms(endedAt) - epoch_ms(startedAt) AS value FROM counted',
      startingAt('[m * 60000 FOR m IN [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 120]]'),
      1_000,
    ),
  }),

  async getTimeUse(rows) {
    const pace = async (which) => (await rows(`SELECT ${PACE} FROM timed WHERE ${which}`))[0];
    const clocks = await rows(`
      SELECT clock AS kind, mainMs, periods, periodMs, incrementMs, count(DISTINCT gameId) AS games,
        count(DISTINCT gameId) FILTER (reason = 'timeout') AS timeouts, ${PACE}
      FROM counted LEFT JOIN (FROM moves WHERE ply > 2) USING (gameId)
      GROUP BY 1, 2, 3, 4, 5 ORDER BY games DESC, 1, 2, 3, 4, 5`);
    return {
      total: await pace('true'),
      bySide: { first: await pace(`side = 'first'`), second: await pace(`side = 'second'`) },
      byStage: [
        { fromPly: 3, toPly: 20, ...(await pace('ply <= 20')) },
        { fromPly: 21, toPly: 60, ...(await pace('ply BETWEEN 21 AND 60')) },
        { fromPly: 61, toPly: null, ...(await pace('ply > 60')) },
      ],
      byTimeControl: clocks.map(({ games, timeouts, moves, meanMoveMs, ...clock }) => ({
        timeControl: Object.fromEntries(Object.entries(clock).filter(([, set]) => set !== null)),
        ...{ games, timeouts, moves, meanMoveMs },
      })),
    };
  },

  getPlayerRecord: record,
  getHeadToHead: record,
};

/** These count games with a computer whatever they are asked. */
const WITH_COMPUTERS = ['getComputerShare', 'getHeadToHead'];

/** `names` has the nickname of each player who has one. */
export function expected(warehouse, name, input, names) {
  const views = viewsFor({
    ...input,
    ...(WITH_COMPUTERS.includes(name) && { includeComputer: true }),
  });
  return STATISTICS[name]((sql) => warehouse.rows(`${views} ${sql}`), input, names);
}

/** A ledger starts at 1200, and a void gives back what its game moved. */
export function expectedRatings(warehouse, table, { variant, minGames = 1, bandWidth = 100 }) {
  const changesOf = (side) => `
    SELECT variant, ${side}Id AS player, ${side}RatingAfter - ${side}RatingBefore AS change
    FROM ${table} WHERE status = 'finished' AND change IS NOT NULL`;
  const ratings = `
    SELECT 1200 + sum(change)::INT AS value FROM (${changesOf('first')} UNION ALL ${changesOf('second')})
    WHERE ${variant ? `variant = '${variant}'` : 'true'}
    GROUP BY variant, player HAVING count(*) >= ${minGames}`;
  return spread(warehouse.rows, ratings, bandsAcross(ratings, bandWidth));
}
