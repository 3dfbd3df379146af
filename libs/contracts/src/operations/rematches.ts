import * as z from 'zod';
import { instant, side } from '../values.js';
import { operation } from './declaration.js';

const rematch = z
  .object({
    status: z
      .enum(['none', 'offered', 'accepted'])
      .meta({ id: 'RematchStatus', description: 'Whether no player has asked, one has, or both.' }),
    offeredBy: side.optional().describe('While `offered`: a side of the game that has ended.'),
    expiresAt: instant.optional().describe('While `offered`: when the offer lapses.'),
    gameId: z.string().optional().describe('Once `accepted`: the new game.'),
  })
  .meta({ id: 'Rematch', description: 'Whether the players of a game will play again.' });
export type Rematch = z.infer<typeof rematch>;

const path = '/v1/games/:gameId/rematch';
const ofOwnGame = {
  owner: 'matchmaking',
  access: 'player',
  input: z.strictObject({ gameId: z.string().max(100) }),
  output: rematch,
  refusals: ['game_not_found', 'not_a_player'],
} as const;

export const rematchOperations = {
  offerRematch: operation({
    ...ofOwnGame,
    summary: 'Ask for a rematch, which starts once both players have asked',
    route: { method: 'POST', path, status: 200 },
    graphql: { field: 'offerRematch' },
    budget: 'writes',
    shed: 'first',
    refusals: [
      ...ofOwnGame.refusals,
      'game_in_play',
      'unknown_variant',
      'sign_in_required',
      'too_many_aborts',
    ],
  }),
  getRematch: operation({
    ...ofOwnGame,
    summary: 'Read whether a rematch is offered or has started',
    route: { method: 'GET', path, status: 200 },
    graphql: { field: 'rematch' },
    budget: 'reads',
  }),
  cancelRematch: operation({
    ...ofOwnGame,
    summary: 'Withdraw or decline the offer of a rematch, or learn that it has started',
    route: { method: 'DELETE', path, status: 200 },
    graphql: { field: 'cancelRematch' },
    budget: 'writes',
  }),
};
