import { refuse, type Refused } from '@crownhead/contracts';
import type { Settings } from './settings.js';

export const SIGN_IN_IS_OFF =
  'Sign-in is off on this server: its operator turns it on by setting ' +
  'GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET.';

/** For a guest who asks for what only a signed-in player may have. */
export const signInRequired = ({ GOOGLE_CLIENT_ID }: Pick<Settings, 'GOOGLE_CLIENT_ID'>): Refused =>
  refuse(
    'sign_in_required',
    `This needs a Google sign-in. ${GOOGLE_CLIENT_ID ? 'POST /v1/sign-in/begin starts one.' : SIGN_IN_IS_OFF}`,
  );
