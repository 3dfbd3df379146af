import type { Account } from '@crownhead/contracts';
import { useEffect, useRef } from 'preact/hooks';
import { client, session } from '../api/client.js';
import { type Reading, useAnswer } from '../api/use-answer.js';

/** Null while there is no session. */
export function useAccount(): Reading<Account | null> {
  const { player, token } = session.value ?? {};
  const reading = useAnswer(async () => (player ? client.getAccount() : null), [player?.id]);
  // A guest who signs in, in this tab or another, keeps their id and gets a new token.
  const readWith = useRef(token);
  useEffect(() => {
    if (readWith.current !== token) reading.reload();
    readWith.current = token;
  }, [token]);
  return player ? reading : { value: null };
}
