import { findVariant } from '@crownhead/rules';

/** Park and Miller's generator. */
function seededPicker(seed) {
  let state = seed;
  return (choices) => choices[(state = (state * 48_271) % 2_147_483_647) % choices.length];
}

/** The first seeded random game that `isWanted` takes, by its last position. */
export function findLine({ variant: id, options = {}, seed = 1, isWanted }) {
  const variant = findVariant(id);
  const pick = seededPicker(seed);
  for (let tries = 0; tries < 10_000; tries++) {
    let position = variant.start(variant.settleOptions(options).options);
    const plies = [];
    while (!position.outcome) {
      plies.push(position.play(pick(position.legalMoves())));
      position = plies.at(-1).position;
    }
    if (isWanted(position)) return { plies, moves: plies.map(({ move }) => move), position };
  }
  throw new Error(`No game of ${id} is as wanted`);
}

/** Six quiet plies of American checkers. */
export const OPENING = ['11-15', '23-19', '8-11', '22-17', '4-8', '17-13'];
