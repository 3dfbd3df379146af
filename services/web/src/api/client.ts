import { createClient } from '@crownhead/client';
import type { Session } from '@crownhead/contracts';
import { signal } from '@preact/signals';
import { storedSignal } from '../ui/stored-signal.js';

const isSession = (stored: unknown): stored is Session =>
  typeof (stored as Session | undefined)?.refreshToken === 'string';

export const session = storedSignal<Session | undefined>('session', undefined, isSession);
export const connected = signal(true);

/** Everything goes over one socket, on which moves are credited their lag. */
export const client = createClient({
  url: location.origin,
  transport: 'socket',
  session: session.value,
  onSession: (next) => (session.value = next),
  onConnection: (isOpen) => (connected.value = isOpen),
});
