type Squares = readonly number[];

export const startsWith = (route: Squares, given: Squares): boolean =>
  given.every((square, place) => route[place] === square);

export const isSameRoute = (route: Squares, given: Squares): boolean =>
  route.length === given.length && startsWith(route, given);

/** Whether the given squares are the route's start, and then some of its landings in their order. */
export function passesThrough(route: Squares, given: Squares): boolean {
  if (route[0] !== given[0]) return false;
  let found = 0;
  for (const square of route) if (square === given[found]) found++;
  return found === given.length;
}

/** Whether the given squares are the route, less any of the landings between its ends. */
export const abbreviates = (route: Squares, given: Squares): boolean =>
  route.at(-1) === given.at(-1) && passesThrough(route, given);
