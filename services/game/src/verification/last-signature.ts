import { type Sql, sql } from '@crownhead/db';

/** A subquery for a game's newest signature as a `GameSignature`, or null. A void is signed anew. */
export const lastSignatureOf = (gameId: Sql): Sql => sql`(
  SELECT json_build_object('gameId', s.game_id, 'seq', s.seq, 'keyId', s.key_id, 'value', s.signature)
  FROM game.signatures s WHERE s.game_id = ${gameId} ORDER BY s.seq DESC LIMIT 1)`;
