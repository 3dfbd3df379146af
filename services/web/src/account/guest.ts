import { client, sessionRefusal } from '../api/client.js';
import { storedSession, waitingGuest } from './stored-sessions.js';

/** Makes a guest, unless there is a session by now, from this tab or another. */
export async function ensureSession(nickname: string): Promise<void> {
  client.syncSession();
  if (!client.session) await client.createGuest({ nickname });
}

/** Once a player has left, the browser is nobody's, or again the guest's who waited in it. */
export function vacate(): void {
  client.syncSession();
  if (client.session) return;
  storedSession.write(waitingGuest.read());
  waitingGuest.write(undefined);
  sessionRefusal.value = undefined;
  client.syncSession();
}
