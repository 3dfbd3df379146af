import { waitUntil } from '@crownhead/launcher';
import { variants } from '@crownhead/rules';
import { idOf, publish } from '../matchmaking/queue.fixture.js';

/** Long past, so that no other test's game falls in it, and rich in changes of clocks. */
export const HISTORY = { from: '2011-09-01', to: '2012-03-31' };

const MINUTE = 60_000;
const DAY = 86_400_000;
const START = Date.parse('2011-09-03');
const DAYS = 205;
const RANDOM_GAMES = 260;

/** A game starts at each of these, and another a millisecond before. */
const MIDNIGHTS = [
  '2011-10-01T00:00Z',
  '2011-11-01T00:00+05:45', // Kathmandu: a month
  '2011-12-05T00:00+05:45', // and a week
  '2011-09-25T00:00+12:45', // Chatham: a day of 23 hours,
  '2011-09-26T00:00+13:45', // and its end
  '2011-10-16T01:00-02:00', // São Paulo: a day with no midnight
  '2012-02-26T00:00-02:00', // and the hour before one, twice
  '2012-02-26T00:00-03:00',
  '2011-11-13T00:00-04:00', // Havana: a day with two midnights
  '2011-11-13T00:00-05:00',
  '2011-12-31T00:00+14:00', // Samoa had no 30 December
  '2012-03-01T00:00Z',
].map((text) => Date.parse(text));

const TIME_CONTROLS = [
  { kind: 'byoyomi', mainMs: 300_000, periods: 3, periodMs: 30_000 },
  { kind: 'fischer', mainMs: 180_000, incrementMs: 2_000 },
  { kind: 'fischer', mainMs: 180_000, incrementMs: 0 },
  { kind: 'none' },
];

/** Park and Miller's generator. */
function chance(seed) {
  let state = seed;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  return { below, pick: (choices) => choices[below(choices.length)] };
}

const iso = (epochMs) => new Date(epochMs).toISOString();
const person = (id) => ({ id, computer: null });

/** Plays legal moves up to `plies`, and then ends as `otherwise` says, unless the rules end it first. */
function recordsOf(number, terms, { below, pick }) {
  const { startedAt, variant, mode, players, plies, otherwise } = terms;
  const gameId = `g${number % 2}-History${String(number).padStart(9, '0')}`;
  const { options } = variant.settleOptions({});
  const setup = { variant: variant.id, options, timeControl: pick(TIME_CONTROLS), mode, players };
  const started = { gameId, seq: 1, version: 1, at: iso(startedAt), type: 'GameStarted' };
  if (!otherwise) return [{ ...started, data: setup }];

  const moves = [];
  const slowest = pick([2_000, 20_000, 200_000]);
  let position = variant.start(options);
  while (moves.length < plies && !position.outcome) {
    const played = position.play(pick(position.legalMoves()));
    moves.push({ move: played.move, spentMs: below(slowest) });
    position = played.position;
  }
  const endedAt = moves.reduce((time, { spentMs }) => time + spentMs, startedAt + below(9_000));
  const data = { ...setup, ...(position.outcome ?? otherwise), startedAt: started.at, moves };
  return [
    { ...started, data: setup },
    { ...started, seq: moves.length + 2, at: iso(endedAt), type: 'GameFinished', data },
  ];
}

function randomTerms(startedAt, people, { below, pick }) {
  // People join as time goes on, and the earlier ones play more.
  const joined = people.slice(
    0,
    4 + Math.floor(((startedAt - START) / DAY / DAYS) * people.length),
  );
  const one = joined[below(1 + below(joined.length))];
  const mode = pick(['ranked', 'ranked', 'ranked', 'quick', 'quick', 'friend', 'computer']);
  const standIn = mode === 'quick' && below(3) === 0 && 'normal';
  const level = mode === 'computer' ? pick(['easy', 'normal', 'hard']) : standIn;
  const other = level
    ? { id: `computer-${level}`, computer: level }
    : person(pick(joined.filter((id) => id !== one)));
  const [first, second] = below(2) ? [person(one), other] : [other, person(one)];
  const variant = below(2) ? variants[0] : pick(variants);
  return { startedAt, variant, mode, players: { first, second } };
}

function randomEnding({ below, pick }) {
  const winner = pick(['first', 'second']);
  return pick([
    { plies: 400, otherwise: { winner: null, reason: 'agreement' } },
    { plies: 2 + below(70), otherwise: { winner, reason: 'resignation' } },
    { plies: 2 + below(70), otherwise: { winner, reason: 'resignation' } },
    { plies: 2 + below(40), otherwise: { winner, reason: 'timeout' } },
    { plies: 2 + below(40), otherwise: { winner: null, reason: 'agreement' } },
  ]);
}

export const voidOf = ({ gameId, seq, at, data }) => {
  const { variant, options, timeControl, mode, players } = data;
  return {
    ...{ gameId, seq: seq + 1, version: 1, type: 'GameVoided', at: iso(Date.parse(at) + 2 * DAY) },
    data: { variant, options, timeControl, mode, players, reason: 'cheating' },
  };
};

function makeGames(people, sandbagger, random) {
  const { below, pick } = random;
  const at = (time, ending) => ({ ...randomTerms(time, people, random), ...ending });
  const anyTime = () => START + below(DAYS) * DAY + below(DAY);
  const aborted = () => ({
    plies: below(2),
    otherwise: { winner: null, reason: pick(['no_first_move', 'abandoned']) },
  });
  const friends = {
    mode: 'friend',
    players: { first: person(people[0]), second: person(people[1]) },
  };
  const terms = [
    ...MIDNIGHTS.flatMap((time) => [time - 1, time]).map((time) =>
      at(time, { ...randomEnding(random), ...friends }),
    ),
    // Of one instant, so that only their ids can order them.
    ...Array.from({ length: 3 }, () => at(START, randomEnding(random))),
    ...Array.from({ length: 8 }, (_, index) =>
      at(START + 50 * DAY + index * MINUTE * 10, {
        ...{ variant: variants[0], mode: 'ranked', plies: 2 },
        players: { first: person(sandbagger), second: person(people[index]) },
        otherwise: { winner: 'second', reason: 'resignation' },
      }),
    ),
    ...Array.from({ length: 3 }, () => at(anyTime(), {})),
    ...Array.from({ length: 20 }, () => at(anyTime(), aborted())),
  ];
  const games = terms.map((each, number) => recordsOf(number, each, random));
  for (let count = 0; count < RANDOM_GAMES; count++) {
    const records = recordsOf(games.length, at(anyTime(), randomEnding(random)), random);
    games.push(count % 12 === 0 ? [...records, voidOf(records[1])] : records);
  }
  return games;
}

const makeWaits = ({ below, pick }) =>
  Array.from({ length: 200 }, (_, number) => {
    const type = pick(['TicketMatched', 'TicketMatched', 'TicketCancelled', 'TicketExpired']);
    const rated = below(2) === 0;
    const standIn = !rated && below(2) === 0;
    const opponent = standIn ? { id: 'computer-normal', computer: 'normal' } : person('history-1');
    return {
      ...{ type, ticketId: `history-${number}`, seq: 1, version: 1, playerId: 'history-0', rated },
      at: iso(MIDNIGHTS[number] ?? START + below(DAYS) * DAY + below(DAY)),
      ...{ variant: pick(variants.slice(0, 3)).id, timeControl: TIME_CONTROLS[0], rating: 1200 },
      waitedMs: below(pick([1_500, 30_000, 400_000])),
      ...(type === 'TicketMatched' && { gameId: 'g0-History000000000', opponent }),
    };
  });

const isRated = (records) =>
  records[1]?.data.mode === 'ranked' && records[1].data.moves.length >= 2;

/** Waits until the analytics service has these games as their last records leave them. */
export async function untilProjected(arena, games) {
  const last = games.map((records) => records.at(-1));
  await waitUntil('the analytics service to read the games', async () => {
    const [{ stored, rated }] = await arena.query(
      `SELECT count(*)::int AS stored, count(game_id)::int AS rated
       FROM unnest($1::text[], $2::int[]) AS wanted (id, seq) JOIN analytics.games USING (id, seq)
       LEFT JOIN analytics.game_ratings ON game_id = id`,
      [last.map(({ gameId }) => gameId), last.map(({ seq }) => seq)],
    );
    return stored === games.length && rated === games.filter(isRated).length;
  });
}

async function plant(arena) {
  const guests = await Promise.all(
    ['Đặng Ánh', 'João'].map((nickname) => arena.guest({ nickname })),
  );
  const people = [...guests.map(idOf), ...Array.from({ length: 38 }, (_, n) => `history-${n}`)];
  const sandbagger = 'history-sandbagger';
  const random = chance(2011);
  const games = makeGames(people, sandbagger, random);
  const waits = makeWaits(random);

  for (const partition of ['g0-', 'g1-']) {
    const records = games
      .flat()
      .filter(({ gameId }) => gameId.startsWith(partition))
      .sort((one, other) => one.at.localeCompare(other.at) || one.seq - other.seq);
    // The parts overlap, as they do when a relay sends some records again.
    for (let from = 0; from < records.length; from += 100)
      await publish(arena, 'game.lifecycle', records.slice(Math.max(0, from - 20), from + 100));
  }
  await publish(arena, 'matchmaking.events', [...waits.slice(0, 10), ...waits]);

  await untilProjected(arena, games);
  const lastWait = ['SELECT FROM analytics.waits WHERE ticket_id = $1', [waits.at(-1).ticketId]];
  await waitUntil('the last wait', async () => (await arena.query(...lastWait)).length > 0);
  return { people, sandbagger, games, waits };
}

/**
 * Publishes seven seeded months of games and waits, once for each system. The games have legal
 * moves, but no journal. `games` has each game's lifecycle records, and the first two `people` are
 * real guests.
 */
export const plantHistory = (arena) => (arena.plantedHistory ??= plant(arena));
