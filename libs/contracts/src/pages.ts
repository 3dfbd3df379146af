/** Where the provider sends a browser back to, under `PUBLIC_URL`. */
export const SIGN_IN_PATH = '/sign-in';

/** The pages of the browser client. Each is the first part of any number of addresses. */
export const PAGE_PATHS = [
  '/account',
  '/admin',
  '/game',
  '/invite',
  '/leaderboard',
  '/players',
  '/questions',
  '/rules',
  '/watch',
  SIGN_IN_PATH,
] as const;
