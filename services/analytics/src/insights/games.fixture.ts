import { DEFAULT_TIME_CONTROL } from '@crownhead/clocks';
import { makeGameId } from '@crownhead/contracts';
import { findVariant } from '@crownhead/rules';

// Under Jest, each look-up of a global is slow.
const { cos, exp, floor, log, PI, round, sqrt } = Math;

export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
export const NEW_YEAR = Date.UTC(2030, 0, 1);

/** A seeded source of chance (Lehmer's generator). */
export function dice(seed) {
  let state = (seed * 7_919 + 104_729) % 2_147_483_647;
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const between = (least, most) => least + floor(next() * (most - least + 1));
  const normal = () => sqrt(-2 * log(next())) * cos(2 * PI * next());
  return {
    next,
    between,
    chance: (probability) => next() < probability,
    pick: (items) => items[between(0, items.length - 1)],
    logNormal: (median, sigma) => round(median * exp(sigma * normal())),
    shuffled: (items) =>
      items
        .map((item) => [next(), item])
        .sort(([one], [other]) => one - other)
        .map(([, item]) => item),
  };
}

export function startOf(variantId, options = {}) {
  const variant = findVariant(variantId);
  return variant.start(variant.settleOptions(options).options);
}

export const after = (position, moves) =>
  moves.reduce((before, move) => before.play(move).position, position);

/** Random legal moves that do not end the game. */
export function randomLine(roll, start, plies) {
  const moves = [];
  let position = start;
  while (moves.length < plies && !position.outcome) {
    moves.push(roll.pick(position.legalMoves()));
    position = position.play(moves.at(-1)).position;
  }
  return position.outcome ? randomLine(roll, start, plies) : moves;
}

/** Three plies that give the same position when the first and the last change places. */
export function transposition(position) {
  for (const one of position.legalMoves())
    for (const reply of after(position, [one]).legalMoves())
      for (const other of after(position, [one, reply]).legalMoves()) {
        const lines = [
          [one, reply, other],
          [other, reply, one],
        ];
        const ends = lines.map((line) =>
          line.reduce((before, move) => before?.play(move).position, position),
        );
        if (one !== other && ends[0].fen() === ends[1]?.fen()) return lines;
      }
  return undefined;
}

let made = 0;

/** The record of a ranked game that the second side has resigned, unless `data` says otherwise. */
export const finished = (first, second, { endedAt = NEW_YEAR, line = [], ...data } = {}) => ({
  gameId: makeGameId(0, String(++made).padStart(16, '0')),
  seq: 900,
  type: 'GameFinished',
  version: 1,
  at: new Date(endedAt).toISOString(),
  data: {
    variant: 'american',
    options: {},
    timeControl: DEFAULT_TIME_CONTROL,
    mode: 'ranked',
    players: { first: { id: first, computer: null }, second: { id: second, computer: null } },
    winner: 'first',
    reason: 'resignation',
    startedAt: new Date(endedAt - MINUTE).toISOString(),
    moves: line.map((move) => ({ move, spentMs: 100 })),
    ...data,
  },
});
