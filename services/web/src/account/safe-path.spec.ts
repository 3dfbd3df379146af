import { safePath } from './safe-path.js';

test.each(['/', '/admin', '/leaderboard/co-toan', '/admin/games?variant=thai'])(
  'a sign-in returns to %s',
  (path) => expect(safePath(path)).toBe(path),
);

test.each([
  undefined,
  '',
  'admin',
  'https://other.example/admin',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  '/a/..//other.example',
  '//',
  'javascript:void 0',
  '/sign-in?code=1',
])('a sign-in that asks for %j returns to the home page', (path) =>
  expect(safePath(path)).toBe('/'),
);
