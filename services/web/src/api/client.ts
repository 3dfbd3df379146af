import { createClient, type CrownheadError } from '@crownhead/client';
import { batch, signal } from '@preact/signals';
import { storedSession } from '../account/stored-sessions.js';

/** A socket is replaced at each sign-out, which is not worth a warning. */
const UNREMARKED_LOSS_MS = 600;

/** Only the client changes it. */
export const session = signal(storedSession.read());
/** Why there is no session, if the server has refused the stored one. */
export const sessionRefusal = signal<CrownheadError | undefined>(undefined);
export const connected = signal(true);

let warning: ReturnType<typeof setTimeout> | undefined;

function showConnection(isOpen: boolean): void {
  clearTimeout(warning);
  if (isOpen) connected.value = true;
  else warning = setTimeout(() => (connected.value = false), UNREMARKED_LOSS_MS);
}

function showSession(refusal?: CrownheadError): void {
  batch(() => {
    session.value = client.session;
    sessionRefusal.value = refusal;
  });
  // A ban closes the socket, which is opened again only when it is next needed.
  if (refusal?.code === 'banned') showConnection(true);
}

/** Everything goes over one socket, on which moves are credited their lag. */
export const client = createClient({
  url: location.origin,
  transport: 'socket',
  store: storedSession,
  onSession: () => showSession(),
  onSessionEnd: showSession,
  onConnection: showConnection,
});

// A page that comes back from the browser's history has missed its `storage` events.
for (const event of ['storage', 'pageshow']) addEventListener(event, () => client.syncSession());
