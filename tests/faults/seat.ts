import { setTimeout as sleep } from 'node:timers/promises';
import { evolve, replay, sideOf } from '@crownhead/referee';

export const SHORTEST_THOUGHT_MS = 500;
export const LONGEST_THOUGHT_MS = 1_200;
const PLIES_PER_LOOK = 9;
/** Half of the time for a first move in a game from a queue. */
const HEARD_LATE_MS = 15_000;

/**
 * What a game's players did and saw. It is resigned after `plies`. At the crowd's end it is left
 * standing if it `adjourns`. In one of the kind `idle`, nobody moves once the clocks run.
 */
export const newGame = (gameId, { kind, chance, plies = Infinity, adjourns = false }) => ({
  ...{ gameId, kind, chance, plies, adjourns },
  /** The clients. */
  ...{ first: undefined, second: undefined },
  /** `{ ply, move, seq, sentAt, at }` */
  acknowledged: [],
  seen: { first: [], second: [] },
  movesSeenAt: { first: [], second: [] },
  /** The answers to `getGame` during play. */
  views: [],
  /** Whether an outage kept a player from learning of it, which may abort it. */
  heardLate: false,
  left: new AbortController(),
});

async function takeTurn(game, client, { position }, isLeaving) {
  const { gameId, chance } = game;
  const ply = position.ply + 1;
  if (game.kind === 'idle' && ply > 2) return;
  await sleep(chance.between(['thought', ply], SHORTEST_THOUGHT_MS, LONGEST_THOUGHT_MS));
  if (isLeaving() && game.adjourns && ply > 2) return game.left.abort();
  if (ply > game.plies || (isLeaving() && game.kind !== 'idle')) return client.resign({ gameId });

  const move = chance.oneOf(['move', ply], position.legalMoves());
  const sentAt = Date.now();
  const { seq } = await client.move({ gameId, ply, move });
  game.acknowledged.push({ ply, move, seq, sentAt, at: Date.now() });
  if (ply % PLIES_PER_LOOK !== 0) return;
  const view = await client.getGame({ gameId });
  game.views.push({ seq: view.seq, fen: view.fen, status: view.status });
}

/**
 * Plays one side to the end. As a person would, it moves a moment after seeing the opponent's move,
 * and leaves all recovery to the client.
 */
export async function takeSeat(game, client, { isLeaving, fail }) {
  const giveUp = (error) => {
    if (game.heardLate && error.code === 'game_over') return;
    fail(game.gameId, error);
    game.left.abort();
  };
  const heardAt = Date.now();
  const turns = [];
  let state;
  try {
    for await (const event of client.watch(game.gameId, { signal: game.left.signal })) {
      state = state ? evolve(state, event) : replay([event]);
      const side = sideOf(state, client.session.player.id);
      game[side] = client;
      game.heardLate ||= game.kind === 'rated' && heardAt - state.createdAt > HEARD_LATE_MS;
      game.seen[side].push(event);
      if (event.type === 'GameEnded') break;
      if (event.type === 'MovePlayed') game.movesSeenAt[side].push(Date.now());
      else if (event.type !== 'GameCreated') continue;
      if (state.position.turn === side && !state.position.outcome)
        turns.push(takeTurn(game, client, state, isLeaving).catch(giveUp));
    }
  } catch (error) {
    giveUp(error);
  }
  await Promise.all(turns);
}
