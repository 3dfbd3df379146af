import { findVariant } from '@crownhead/rules';
import { until } from '../audit/audit.fixture.js';
import { idOf, pairUp } from '../matchmaking/queue.fixture.js';
import { play } from '../support/games.js';
import { signIn } from '../support/sign-in.js';

export const members = (arena, ...nicknames) =>
  Promise.all(nicknames.map((nickname) => signIn(arena, { nickname })));

/** Two members in a ranked game. Nobody else may be queueing for the variant. */
export async function rankedPair(clients, variant) {
  let game = await pairUp(...clients, { variant, rated: true });
  return {
    clients,
    ids: clients.map(idOf),
    gameIds: [],

    /** Plays a game, after the first a rematch, that the player of this index resigns. */
    async lose(loser, plies = 2) {
      if (this.gameIds.length > 0) {
        await clients[0].offerRematch({ gameId: game.id });
        game = await clients[0].getGame({
          gameId: (await clients[1].offerRematch({ gameId: game.id })).gameId,
        });
      }
      const seated = (side) => clients.find((client) => idOf(client) === game.players[side].id);
      const gameId = game.id;
      await play({ gameId, first: seated('first'), second: seated('second') }, lineOf(game, plies));
      await clients[loser].resign({ gameId });
      this.gameIds.push(gameId);
      return this;
    },

    async loseInTurn(losers, plies) {
      for (const loser of losers) await this.lose(loser, plies);
      return this;
    },
  };
}

function lineOf({ variant, options }, plies) {
  let position = findVariant(variant).start(options);
  return Array.from({ length: plies }, () => {
    const [move] = position.legalMoves();
    position = position.play(move).position;
    return move;
  });
}

/** Waits for a player's signal of this kind to have so many games. */
export async function signalOf(admin, playerId, kind, games) {
  const read = async () => (await admin.listSignals({ playerId, kind, status: 'all' })).items[0];
  return until(`${games} games of ${kind}`, read, (signal) => signal?.games === games);
}
