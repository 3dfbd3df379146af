import { chanceOf } from './chance.js';
import { FAULTS } from './kinds/index.js';

/** Those of a round are dealt at once, while clocks run. Outages that could hide each other are apart. */
export const ROUNDS = {
  embedded: [
    [
      "a cut before the reply to rating's commit",
      "a cut before the reply to a player's move",
      'an unreadable record',
      'a client that never reads',
    ],
    ["a cut before the reply to game's commit"],
    ['kill -9 of game'],
    ['a hang, then kill -9, of every game service'],
    ['kill -9 of Postgres'],
    // The right clock that follows it takes over from behind.
    ['a game service whose clock is ahead'],
  ],
  cluster: [
    ['kill -9 of auth', 'kill -9 of matchmaking', 'kill -9 of clock', 'kill -9 of rating'],
    [
      "a cut before the reply to rating's commit",
      "a cut before Kafka's reply to a rated result",
      "a cut before the reply to a player's move",
      'an unreadable record',
      'a client that never reads',
      'FLUSHALL of Redis',
      'kill -9 of bot',
      'kill -9 of analytics',
    ],
    ["a cut before the reply to game's commit"],
    ['kill -9 of game'],
    ['SIGSTOP of a game service past its session'],
    ['kill -9 of Kafka', 'SIGSTOP of one of two gateways'],
    ['kill -9 of Redis'],
    ['kill -9 of Postgres'],
    ['a hang, then kill -9, of every game service'],
    ['a game service whose clock is behind', 'another service added and removed'],
    ['a game service whose clock is ahead'],
    ['a gateway whose clock is ahead', 'a gateway whose clock is behind'],
    ['kill -9 of a gateway', 'a gateway added and removed', 'a game service added and removed'],
    ['a rolling restart'],
  ],
};

export const isGrave = (name) => Boolean(FAULTS[name].stopsClocks || FAULTS[name].holdsUpOthers);

/** Deals each of the names as often as any other, in a seeded order. */
function deckOf(names, chance) {
  const cards = [];
  let shuffles = 0;
  return function addTo(round) {
    const used = round.flatMap((name) => FAULTS[name].uses);
    const fits = (name) =>
      !round.includes(name) && !FAULTS[name].uses.some((thing) => used.includes(thing));
    if (!cards.some(fits)) cards.push(...chance.shuffled(shuffles++, names));
    if (cards.some(fits)) round.push(...cards.splice(cards.findIndex(fits), 1));
  };
}

/** How many grave and slight faults each round has, in turn. */
const MIXES = [
  [2, 4],
  [0, 6],
  [3, 4],
  [0, 6],
];

/** Rounds of `count` faults in all. */
export function seededRounds(count, seed) {
  const names = Object.keys(FAULTS);
  const decks = [true, false].map((grave) =>
    deckOf(
      names.filter((name) => isGrave(name) === grave),
      chanceOf(seed, grave),
    ),
  );
  const rounds = [];
  for (let left = count; left > 0; left -= rounds.at(-1).length) {
    const round = [];
    for (const [deck, cards] of MIXES[rounds.length % MIXES.length].entries())
      for (let card = 0; card < cards; card++) decks[deck](round);
    rounds.push(round.slice(0, left));
  }
  return rounds;
}
