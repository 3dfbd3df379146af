import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scrubber } from './scrub.js';

const scrub = scrubber({ GOOGLE_CLIENT_SECRET: 'open sesame', PGPASSWORD: 'is', HOME: '/home/an' });
const mac = 'x'.repeat(43);

function parseError(text) {
  try {
    JSON.parse(text);
  } catch (error) {
    return error.message;
  }
}

test.each([
  ['postgres://an:p@ss/word@db:5432/games is down', 'postgres://[hidden]@db:5432/games is down'],
  ['rediss://:hunter2@cache', 'rediss://[hidden]@cache'],
  ['postgres://db/games?password=hunter2&ssl=1', 'postgres://db/games?password=[hidden]&ssl=1'],
  ['sent bearer abc.def', 'sent bearer [hidden]'],
  ['bad eyJhbGciOi.eyJzdWIi.c2ln-_x here', 'bad [hidden] here'],
  [`bad s-1_a.12.${mac}`, 'bad [hidden]'],
  [`bad chk_abc-1.${mac}`, 'bad [hidden]'],
  ['no an.b+c@mail.example.', 'no [hidden].'],
  ['said open sesame twice', 'said [hidden] twice'],
  ['invalid input syntax for type json: "Bình"', 'invalid input syntax for type json: [hidden]'],
  ['Failing row contains (p1, Bình\nAn).', 'Failing row contains [hidden]'],
  [
    '\nInvalid `prisma.player.update()` invocation:\n\n{\n  data: { nickname: "Bình" }\n}\n\nArgument `where` is missing.',
    'Invalid `prisma.player.update()` invocation: Argument `where` is missing.',
  ],
])('%j is logged as %j', (text, logged) => expect(scrub(text)).toBe(logged));

test('a secret that is given as a file is hidden too', () => {
  const dir = mkdtempSync(join(tmpdir(), 'crownhead-'));
  writeFileSync(join(dir, 'kafka'), 'open sesame\n');
  const fromFile = scrubber({ KAFKA_SASL_PASSWORD_FILE: join(dir, 'kafka') });
  rmSync(dir, { recursive: true });
  expect(fromFile('said open sesame twice')).toBe('said [hidden] twice');
});

test('text that is not JSON is not quoted', () => {
  const message = parseError('{"nickname":"Bình", "other": x, "and": "more than is shown"}');
  expect(message).toContain('other');
  expect(scrub(message)).toMatch(/^Unexpected token 'x', \[hidden] is not valid JSON$/);
});

test.each([
  'connect ECONNREFUSED 127.0.0.1:5432',
  'Game g0-AbCdEfGh12345678 is in /home/an, at http://127.0.0.1:4101',
  'at run (file:///app/node_modules/@nestjs/core/index.js:1:2)',
])('%j is logged as it is', (text) => expect(scrub(text)).toBe(text));
