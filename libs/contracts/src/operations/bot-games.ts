import * as z from 'zod';
import { computerLevel, gameOptions, sideChoice } from '../values.js';
import { operation } from './declaration.js';
import { startedGame } from './games.js';

export const botGameOperations = {
  createBotGame: operation({
    summary: 'Start a game against the computer, with no clock',
    owner: 'matchmaking',
    route: { method: 'POST', path: '/v1/bot-games', status: 201 },
    graphql: { field: 'createBotGame' },
    access: 'player',
    budget: 'writes',
    shed: 'first',
    input: z.strictObject({
      variant: z.string().max(100),
      level: computerLevel,
      side: sideChoice.optional().describe("The player's side; random by default."),
      options: gameOptions.optional(),
    }),
    output: startedGame,
    refusals: ['unknown_variant', 'invalid_options', 'idempotency_key_reused'],
  }),
};
