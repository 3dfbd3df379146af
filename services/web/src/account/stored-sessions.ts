import type { Session } from '@crownhead/contracts';
import { storageSlot } from '../ui/storage-slot.js';

const isSession = ({ player, token, refreshToken }: Session) =>
  [player.id, token, refreshToken].every((part) => typeof part === 'string');

/** Every tab's session. Any further client of the player's must be given this as its `store`. */
export const storedSession = storageSlot('localStorage', 'session', isSession);

/** A guest who signed in as another player, and comes back when that one signs out. */
export const waitingGuest = storageSlot('localStorage', 'waiting-guest', isSession);
