import { z } from 'zod';
import { count, player } from '../values.js';
import type { Procedure } from './declaration.js';

/** What the gateway asks of services for its own needs. None has a public route. */
export const internalProcedures = {
  getTokenKeys: {
    owner: 'auth',
    input: z.object({}),
    output: z.object({ keys: z.array(z.looseObject({ kty: z.string() })) }),
  },
  getPlayers: {
    owner: 'auth',
    input: z.object({ ids: z.array(z.string()) }),
    output: z.array(player),
  },
  countPartitions: { owner: 'game', input: z.object({}), output: count },
  /** The last `seq` of each game, in order; 0 for a game that does not exist. */
  getLastSeqs: {
    owner: 'game',
    input: z.object({ gameIds: z.array(z.string()) }),
    output: z.array(count),
  },
} as const satisfies Record<string, Procedure>;
