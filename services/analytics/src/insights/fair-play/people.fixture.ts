import {
  after,
  DAY,
  dice,
  finished,
  HOUR,
  MINUTE,
  NEW_YEAR,
  randomLine,
  startOf,
} from '../games.fixture.js';

// Model-labelled: these players are made up from assumptions, and none is fitted to real people.

const lines = new Map();

/** A real line after which the loser is behind, or is not. */
function lineOf(plies, loser, behind) {
  const key = `${plies} ${loser} ${behind}`;
  for (const roll = dice(plies); !lines.has(key);) {
    const line = randomLine(roll, startOf('american'), plies);
    const pieces = after(startOf('american'), line).pieces();
    if (pieces.filter(({ side }) => side === loser).length < pieces.length / 2 === behind)
      lines.set(key, line);
  }
  return lines.get(key);
}

/** Some moves are forced or chosen in advance. The times of the others are log-normal. */
export const thinker =
  (medianMs, sigma, instant = 0.2) =>
  (roll) =>
    roll.chance(instant) ? roll.between(0, 350) : roll.logNormal(medianMs, sigma);

/** A program that waits a set time, give or take `jitter`, except over a forced move. */
export const metronome =
  (paceMs, jitter, instant = 0) =>
  (roll) =>
    roll.chance(instant)
      ? roll.between(0, 100)
      : Math.round(paceMs * (1 + jitter * (2 * roll.next() - 1)) + roll.between(0, 60));

const ORDINARY = thinker(3_000, 0.9);

/** A loss that was fought for, though with the chance `collapse` it is over early all the same. */
export function honest(roll, collapse = 0.05) {
  if (roll.chance(collapse)) return { plies: roll.between(4, 12) };
  const plies = Math.min(160, Math.max(13, roll.logNormal(50, 0.4)));
  return { plies, behind: roll.chance(0.7) };
}

export const thrown = (roll) => ({ plies: roll.between(2, 19), behind: false });

/** Collects the games of one player, `me`, as time goes by. */
export function career(roll, me = 'me') {
  const games = [];
  let now = NEW_YEAR + roll.between(0, 300 * DAY);
  return {
    games,
    wait: (ms) => void (now += ms),
    /** `score` is mine: 1, 0.5 or 0. */
    play(score, { plies, behind = false }, { against, pace = ORDINARY, ...data } = {}) {
      const seats = [me, against ?? `${me}-met-${games.length}`];
      const mySeat = games.length % 2;
      if (mySeat === 1) seats.reverse();
      const [winner, loser] =
        (score === 1) === (mySeat === 0) ? ['first', 'second'] : ['second', 'first'];
      // Only the moves of a short game are ever replayed.
      const line = plies < 20 ? lineOf(plies, loser, behind) : Array(plies).fill('1-5');
      const moves = line.map((move, ply) => ({
        move,
        spentMs: ply % 2 === mySeat ? pace(roll, ply >> 1) : ORDINARY(roll),
      }));
      const result = score === 0.5 ? { winner: null, reason: 'agreement' } : { winner };
      now += roll.between(MINUTE, 10 * MINUTE);
      games.push(finished(...seats, { endedAt: now, moves, ...result, ...data }));
    },
  };
}

const scoreOf = (roll, wins) => (roll.chance(0.1) ? 0.5 : Number(roll.chance(wins)));

const repeat = (roll, least, most, act) =>
  Array.from({ length: roll.between(least, most) }, (_, index) => act(index));

const ordinaryGames = (roll, { play }) =>
  repeat(roll, 0, 6, () => play(scoreOf(roll, 0.5), honest(roll)));

const evening =
  (wins, collapse, mode) =>
  (roll, { play }) =>
    repeat(roll, 15, 40, () =>
      play(scoreOf(roll, wins), honest(roll, collapse), { against: 'friend', mode }),
    );

const paced =
  (paceOf, least, most) =>
  (roll, { play }) => {
    const pace = paceOf(roll);
    repeat(roll, least, most, () => play(scoreOf(roll, 0.5), honest(roll), { pace }));
  };

/** Spends the main time on the first moves, and from then on nearly all of each period. */
const byoyomi = (roll, move) =>
  move < 5 ? roll.between(75_000, 76_000) : roll.between(26_000, 29_500);

export const HONEST = {
  'evenly matched friends, rated': evening(0.5, 0.05, 'ranked'),
  'friends of whom one wins nine in ten, rated': evening(0.9, 0.1, 'ranked'),
  'friends who fool about, unrated': evening(0.5, 0.9, 'friend'),
  'a losing streak': (roll, { play }) => repeat(roll, 10, 25, () => play(0, honest(roll, 0.1))),
  'a fast player': paced((roll) => thinker(roll.between(400, 1_500), 0.4, 0.4), 20, 40),
  'a player who moves in advance': paced(() => thinker(150, 0.1, 0.5), 20, 40),
  'a steady player': paced((roll) => thinker(roll.between(1_000, 6_000), 0.3), 20, 40),
  'a player who uses up each period': paced(() => byoyomi, 20, 40),
};

const amongOthers = (cheat) => (roll, life) => {
  ordinaryGames(roll, life);
  cheat(roll, life);
  ordinaryGames(roll, life);
};

const friend = { against: 'friend' };

/** Each with the kind of signal that should find it. */
export const CHEATS = {
  'a pair who trade wins': [
    'boosting',
    amongOthers((roll, { play }) =>
      repeat(roll, 5, 12, (index) => play(index % 2, thrown(roll), friend)),
    ),
  ],
  'a pair of whom one feeds the other, a game a day': [
    'boosting',
    (roll, life) =>
      repeat(roll, 5, 12, () => {
        life.play(1, thrown(roll), friend);
        ordinaryGames(roll, life);
        life.wait(roll.between(12 * HOUR, 30 * HOUR));
      }),
  ],
  'a pair who play one game in four properly': [
    'boosting',
    amongOthers((roll, { play }) =>
      repeat(roll, 12, 20, () =>
        roll.chance(0.25)
          ? play(scoreOf(roll, 0.5), honest(roll), friend)
          : play(1, thrown(roll), friend),
      ),
    ),
  ],
  'a sandbagger': [
    'sandbagging',
    amongOthers((roll, { play }) => repeat(roll, 5, 12, () => play(0, thrown(roll)))),
  ],
  'a metronome': [
    'even_timing',
    paced((roll) => metronome(roll.between(1_200, 5_000), 0.1), 6, 12),
  ],
  'a metronome that captures at once': [
    'even_timing',
    paced((roll) => metronome(roll.between(1_200, 5_000), 0.1, 0.25), 6, 12),
  ],
};

/** The games of the player of this number, who lives as `behaviour` says. */
export function gamesOf(behaviour, seed, me) {
  const roll = dice(seed);
  const life = career(roll, me);
  behaviour(roll, life);
  return life.games;
}
