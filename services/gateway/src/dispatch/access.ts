import { type Operation, OPERATOR, refuse, type Refused } from '@crownhead/contracts';
import { type Settings, signInRequired } from '@crownhead/service';
import type { Caller } from './ports.js';

/** Why a caller may not use an operation, or undefined if they may. */
export function accessRefusal(
  access: Operation['access'],
  { playerId, signedIn, roles }: Caller,
  settings: Settings,
): Refused | undefined {
  if (access === 'anyone') return undefined;
  if (playerId === null)
    return refuse('unauthenticated', 'This needs a token. POST /v1/guests gives one.');
  if (access === 'analyst' || access === 'admin')
    return roles.includes(access) || roles.includes('admin')
      ? undefined
      : refuse('forbidden', `This needs the ${access} role.`);
  if (playerId === OPERATOR)
    return refuse('forbidden', "This needs a player's token, and the operator's is not one.");
  return access === 'player' || signedIn ? undefined : signInRequired(settings);
}
