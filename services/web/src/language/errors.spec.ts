import { CrownheadError } from '@crownhead/client';
import { operations } from '@crownhead/contracts';
import { jest } from '@jest/globals';

const language = { value: 'en' };
jest.unstable_mockModule('./language.js', () => ({ language }));
const { errorText } = await import('./errors.js');

const SERVER_SAYS = 'The server’s own words.';

function told(code, { tongue = 'en', ...details } = {}) {
  language.value = tongue;
  return errorText(new CrownheadError(code, SERVER_SAYS, details));
}

/** Only programs meet these: a browser makes no API keys, and its idempotency keys are random. */
const FOR_PROGRAMS = [
  'api_key_not_found',
  'too_many_api_keys',
  'idempotency_key_reused',
  'forbidden',
];
const OF_ANY_CALL = [
  'network_error',
  'timeout',
  'unexpected_answer',
  'closed',
  'unavailable',
  'internal_error',
  'invalid_request',
  'unauthenticated',
  'invalid_token',
  'token_expired',
  'banned',
  'rate_limited',
];

test.each(['en', 'vi', 'pt'])(
  'every code that a player can meet has a sentence in %s',
  (tongue) => {
    const codes = Object.values(operations)
      .filter(({ access }) => !['admin', 'analyst'].includes(access))
      .flatMap(({ refusals }) => refusals)
      .filter((code) => !FOR_PROGRAMS.includes(code));
    expect(codes).toContain('invite_expired');
    const lacking = [...new Set([...codes, ...OF_ANY_CALL])].filter((code) => {
      const text = told(code, { tongue });
      return text === SERVER_SAYS || /{{|_/.test(text);
    });
    expect(lacking).toEqual([]);
  },
);

test('any other code keeps the server’s message, and a refused input its cause', () => {
  expect(told('own_game', { tongue: 'vi' })).toBe(SERVER_SAYS);
  expect(told('invalid_request')).toBe(`That could not be accepted. (${SERVER_SAYS})`);
});

test.each([
  [undefined, 'in a moment'],
  [1, 'in 1 second'],
  [60, 'in 1 minute'],
  [61, 'in 2 minutes'],
])('a wait of %s s is told as "%s"', (retryAfterSeconds, when) =>
  expect(told('rate_limited', { retryAfterSeconds })).toContain(`Try again ${when}.`),
);
