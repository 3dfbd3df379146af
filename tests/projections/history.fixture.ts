import { variants } from '@crownhead/rules';
import { emptyQueue, guests, idOf, newPool, pairUp } from '../matchmaking/queue.fixture.js';
import { outcomeOf } from '../support/games.js';
import { signIn } from '../support/sign-in.js';
import { moveAgainstComputer, playOpening, settle, tableOf } from './projections.fixture.js';

const face = 'WebSocket';
const GAMES_IN_A_SERIES = 20;
const RANKED_VARIANTS = ['american', 'russian', 'international', 'pool'];
/** Each member is in two series at once, so their ledger's order is that of no one partition. */
const PAIRS = [
  [0, 1],
  [2, 3],
  [0, 2],
  [1, 3],
];

const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));

/** What other tests have left would change by itself, when a clock or a ticket runs out. */
async function endLeftovers(arena, operator) {
  await emptyQueue(arena);
  await settle(arena);
  for (const { id: gameId } of await arena.query('SELECT id FROM game.live_games'))
    await outcomeOf(operator.endGame({ gameId, outcome: 'abort', reason: 'other' }));
}

/** Plays 1,000 short games through the API: 320 ranked, 200 quick, 360 by link, 120 with a computer. */
export async function playHistory(arena) {
  const operator = arena.operator(face);
  const history = { played: 0, voided: [], live: [], members: [] };
  await endLeftovers(arena, operator);

  /** Gives whether it was aborted. */
  async function end({ gameId, first, second }, number) {
    history.played++;
    if (number % 10 === 3) {
      await operator.endGame({ gameId, outcome: 'abort', reason: 'platform_fault' });
      return true;
    }
    if (number % 10 === 6) await operator.endGame({ gameId, outcome: 'draw', reason: 'other' });
    else await (number % 3 ? (second ?? first) : first).resign({ gameId });
    if (number % 13 === 0) {
      await operator.voidGame({ gameId, reason: 'collusion' });
      history.voided.push(gameId);
    }
    return false;
  }

  /** Its last game stays in play, unless it is ranked, with a clock that no test outlasts. */
  async function series(game, clients, seed) {
    let table = tableOf(game, clients);
    for (let round = 1; ; round++) {
      const { gameId, first, second } = table;
      await playOpening(table, 2 + ((seed + round) % 2), seed + round);
      if (round === GAMES_IN_A_SERIES && game.mode !== 'ranked') {
        history.played++;
        return void history.live.push(table);
      }
      const aborted = await end(table, seed + round);
      if (round === GAMES_IN_A_SERIES) return;
      await first.offerRematch({ gameId });
      const next = await second.offerRematch({ gameId });
      table = { ...table, gameId: next.gameId, ...(!aborted && { first: second, second: first }) };
    }
  }

  async function pairRanked(variant) {
    const members = await times(4, () => signIn(arena, { face }));
    history.members.push(...members.map(idOf));
    const games = [];
    for (const [one, other] of PAIRS)
      games.push([await pairUp(members[one], members[other], { variant, rated: true }), members]);
    return games;
  }

  async function quick(index) {
    const both = await guests(arena, 2, { face });
    await series(await pairUp(...both, newPool(variants[index % variants.length].id)), both, index);
  }

  async function byLink(index) {
    const terms = newPool(variants[index % variants.length].id);
    const { gameId, first, second } = await arena.startGame({ face, ...terms });
    await series(await first.getGame({ gameId }), [first, second], index);
  }

  async function withComputer(index) {
    const first = await arena.guest({ face });
    for (let round = 1; round <= GAMES_IN_A_SERIES; round++) {
      const { gameId } = await first.createBotGame({
        variant: 'american',
        level: 'easy',
        side: 'first',
      });
      if (round < GAMES_IN_A_SERIES) await end({ gameId, first }, 10 * index + 1);
      else {
        history.played++;
        // Only a first move has a short deadline.
        await moveAgainstComputer({ gameId, first });
        history.withComputer = { gameId, first };
      }
    }
  }

  const ranked = (await Promise.all(RANKED_VARIANTS.map(pairRanked))).flat();
  await Promise.all([
    ...ranked.map(([game, members], index) => series(game, members, index)),
    times(10, quick),
    times(18, byLink),
    times(6, withComputer),
  ]);
  history.rated = ranked.map(([{ id }]) => id);
  return history;
}
