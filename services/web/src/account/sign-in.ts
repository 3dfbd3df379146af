import { hasCode } from '@crownhead/client';
import { client } from '../api/client.js';
import { useAnswer } from '../api/use-answer.js';
import { storageSlot } from '../ui/storage-slot.js';
import { waitingGuest } from './stored-sessions.js';

export interface Begun {
  /** The secret without which the provider's code is worth nothing. */
  readonly attempt: string;
  readonly next: string;
  readonly nickname?: string;
}

/** No other tab can read it, so no other can finish the sign-in. */
export const begunHere = storageSlot<Begun>('sessionStorage', 'sign-in', ({ attempt, next }) =>
  [attempt, next].every((part) => typeof part === 'string'),
);

/** Leaves for the provider's page. `nickname` names the player only if there is none yet. */
export async function beginSignIn(next: string, nickname: string): Promise<void> {
  const { url, attempt } = await client.beginSignIn();
  begunHere.write({ attempt, next, nickname: nickname || undefined });
  location.assign(url);
}

/** Gives whether a guest was left waiting, because the account already had a player. */
export async function finishSignIn({ attempt, nickname }: Begun, callbackUrl: string) {
  // This also renews the guest's tokens, if that is due, before they are put away.
  const before = client.session && (await client.getAccount().catch(() => undefined));
  const guest = before?.signedIn ? undefined : client.session;
  const { player } = await client.finishSignIn({ attempt, callbackUrl, nickname });
  if (!guest || guest.player.id === player.id) return false;
  waitingGuest.write(guest);
  return true;
}

/** Undefined until it is known. A sign-in that is begun and left is stored nowhere. */
export function useSignInIsOn(): boolean | undefined {
  const isOff = (error: unknown) => hasCode(error, 'sign_in_off');
  const ask = () =>
    client.beginSignIn().then(
      () => true,
      (error: unknown) => !isOff(error),
    );
  return useAnswer(ask, []).value;
}
