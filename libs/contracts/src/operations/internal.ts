import * as z from 'zod';
import { holder, notice } from '../accounts.js';
import { refusedMove } from '../incidents.js';
import { bothSides, count, player } from '../values.js';
import type { Procedure } from './declaration.js';
import { keySet } from './sessions.js';

/** What the gateway asks of services for its own needs. None has a public route. */
export const internalProcedures = {
  getTokenKeys: {
    owner: 'auth',
    input: z.object({}),
    output: keySet,
  },
  /** Those after a position, in order. `last` is the position to ask after next. */
  getNotices: {
    owner: 'auth',
    input: z.object({ after: z.int() }),
    output: z.object({
      notices: z.array(notice),
      last: z.int(),
      hasMore: z.boolean(),
      /** Auth's clock. An older release gives none. */
      now: z.int().optional(),
    }),
  },
  checkApiKey: { owner: 'auth', input: z.object({ key: z.string() }), output: holder },
  getPlayers: {
    owner: 'auth',
    input: z.object({ ids: z.array(z.string()) }),
    output: z.array(player),
  },
  /** The `seq` of each player's latest news, in order; 0 for one who has had none. */
  getLastNewsSeqs: {
    owner: 'matchmaking',
    input: z.object({ playerIds: z.array(z.string()) }),
    output: z.array(count),
  },
  /** These players have an open socket. The answer is how many of them wait in a queue. */
  keepTicketsAlive: {
    owner: 'matchmaking',
    input: z.object({ playerIds: z.array(z.string()) }),
    output: count,
  },
  countPartitions: { owner: 'game', input: z.object({}), output: count },
  /** The last `seq` of each game, in order; 0 for a game that does not exist. */
  getLastSeqs: {
    owner: 'game',
    input: z.object({ gameIds: z.array(z.string()) }),
    output: z.array(count),
  },
  /** Moves that a gateway turned away. Those of strangers are dropped, and so is a repeat. */
  recordRefusedMoves: {
    owner: 'game',
    input: z.object({ moves: z.array(refusedMove) }),
    output: z.null(),
  },
  /** Who plays each game, in order; null for a game that does not exist. */
  getSeats: {
    owner: 'game',
    input: z.object({ gameIds: z.array(z.string()) }),
    output: z.array(bothSides(z.object({ id: z.string(), bot: z.boolean() })).nullable()),
  },
} as const satisfies Record<string, Procedure>;
