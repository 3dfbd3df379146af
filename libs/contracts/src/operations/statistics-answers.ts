import * as z from 'zod';
import { abortReason, bothSides, count, gameMode, player, resultReason } from '../values.js';
import { timeControl } from '../values.js';

const named = <Shape extends z.ZodRawShape>(id: string, description: string, shape: Shape) =>
  z.object(shape).meta({ id, description });

const variant = z.string();
const games = count;
const mean = z.number().nullable().describe('Null where there is nothing to take the mean of.');

const period = {
  from: z.iso.date().describe("The period's first date within the range."),
  to: z.iso.date().describe('Its last date within the range.'),
};

const band = {
  from: z.int32(),
  below: z.int32().describe('The first value that is not included.'),
};

const spread = named('Spread', 'How some values are distributed.', {
  count,
  mean,
  median: z.int().nullable().describe('The least value that half of them do not exceed.'),
  p90: z.int().nullable().describe('The least value that nine in ten do not exceed.'),
  buckets: z.array(
    named('Bucket', 'A bar of a histogram. The last may have no upper bound.', {
      from: band.from,
      below: band.below.nullable(),
      count,
    }),
  ),
});
export type Spread = z.infer<typeof spread>;

const activityCounts = {
  games,
  activePlayers: count.describe('People who started a counted game.'),
  newPlayers: count.describe('Active players with no counted game at an earlier date.'),
  returningPlayers: count.describe('The other active players.'),
};
export const activity = named('Activity', 'Games and players, over a range and by period.', {
  total: named('ActivityTotal', 'Games and players over the whole range.', activityCounts),
  periods: z.array(
    named('ActivityPeriod', 'Games and players in one period.', { ...period, ...activityCounts }),
  ),
});

const shareCounts = {
  games: count.describe('With or without a computer.'),
  chosen: count.describe('Games in which a player chose to play the computer.'),
  standIns: count.describe('Quick matches in which the computer stood in for a person.'),
  share: z.number().nullable().describe('Both kinds, from 0 to 1; null with no games.'),
};
export const computerShare = named('ComputerShare', 'How often the opponent was a computer.', {
  total: named('ComputerShareTotal', 'The share over the whole range.', shareCounts),
  periods: z.array(
    named('ComputerSharePeriod', 'The share in one period.', { ...period, ...shareCounts }),
  ),
});

const resultCounts = { games, firstWins: count, draws: count, secondWins: count };
export const results = named('Results', 'Wins by side, and draws.', {
  total: named('ResultsTotal', 'The results of all the counted games.', resultCounts),
  byVariant: z.array(named('VariantResults', "A variant's results.", { variant, ...resultCounts })),
});

export const resultsByRating = named('ResultsByRating', 'The results of rated games.', {
  bands: z.array(
    named('BandResults', "Games by the mean of their players' ratings before them.", {
      ...band,
      ...resultCounts,
      favouriteWins: count.describe('Won by the player with the higher rating.'),
      upsets: count.describe('Won by the player with the lower rating.'),
    }),
  ),
});

export const endings = named('Endings', 'Why games ended.', {
  finished: z.array(
    named('EndingCount', 'The games with a result, for one reason.', {
      reason: resultReason,
      ...resultCounts,
    }),
  ),
  aborted: z.array(
    named('AbortCount', 'The games aborted for one reason.', { reason: abortReason, games }),
  ),
});

export const lengths = named('Lengths', 'How long games were.', {
  plies: spread,
  durationMs: spread.describe('From start to end. Percentiles are rounded down to a second.'),
});

const paceFields = { moves: z.int().min(0), meanMoveMs: mean };
const pace = named('Pace', 'Some moves, and the mean time spent on one.', paceFields);
export type Pace = z.infer<typeof pace>;
export const timeUse = named('TimeUse', 'The time that moves took.', {
  total: pace,
  bySide: named('PaceBySide', "Each side's moves.", bothSides(pace).shape),
  byStage: z.array(
    named('StagePace', 'The moves of a stage of the game. The last has no `toPly`.', {
      fromPly: count,
      toPly: count.nullable(),
      ...paceFields,
    }),
  ),
  byTimeControl: z
    .array(
      named('TimeControlPace', 'The moves that were made under one time control.', {
        timeControl,
        games,
        timeouts: count.describe('Games that ended on time.'),
        ...paceFields,
      }),
    )
    .describe('The 20 with the most games.'),
});

export const waits = named(
  'Waits',
  'Waits in a queue in milliseconds, by how they ended. Percentiles are rounded down to 100.',
  { paired: spread, standIn: spread, cancelled: spread, expired: spread },
);

export const ratingDistribution = spread;

const scoreCounts = { games, wins: count, draws: count, losses: count };
const tally = named('Tally', "A player's results.", scoreCounts);
export type Tally = z.infer<typeof tally>;
const recordFields = {
  player,
  total: tally,
  bySide: named('TallyBySide', "A player's results on each side.", bothSides(tally).shape),
  byVariant: z.array(
    named('VariantTally', "A player's results in one variant.", { variant, ...scoreCounts }),
  ),
};
export const playerRecord = named('PlayerRecord', "A player's results against everybody.", {
  ...recordFields,
  opponents: z
    .array(
      named('OpponentTally', "A player's results against one opponent.", {
        opponent: player,
        ...scoreCounts,
      }),
    )
    .describe('The 10 most played.'),
});
export const headToHead = named('HeadToHead', "A player's results against one opponent.", {
  ...recordFields,
  opponent: player,
});

export const overview = named('Overview', 'The games that are in play now.', {
  games,
  withComputer: count.describe("Those of them with a computer's seat."),
  players: count.describe('People who are seated in them.'),
  byMode: z.array(named('ModeCount', 'The games of one mode.', { mode: gameMode, games })),
  byVariant: z.array(named('VariantCount', 'The games of one variant.', { variant, games })),
});
