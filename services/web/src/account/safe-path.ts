import { SIGN_IN_PATH } from '@crownhead/contracts';

const OWN_ORIGIN = 'https://own.invalid';

/** The page to return to after a sign-in: a path of this site, or else the home page. */
export function safePath(asked: string | undefined): string {
  if (!asked?.startsWith('/') || !URL.canParse(asked, OWN_ORIGIN)) return '/';
  const { origin, pathname, search } = new URL(asked, OWN_ORIGIN);
  // `/.//host` is a path of this site, but is written as `//host`, which is not.
  const isOwn = origin === OWN_ORIGIN && !pathname.startsWith('//');
  return isOwn && !pathname.startsWith(SIGN_IN_PATH) ? pathname + search : '/';
}
