import { generateKeyPairSync, sign } from 'node:crypto';
import { variants } from '@crownhead/rules';
import fc from 'fast-check';
import {
  AGAINST_COMPUTER,
  endGame,
  given,
  opened,
  playMove,
  resign,
  takeBack,
  voidGame,
} from './game.fixture.js';
import {
  keysIn,
  printable,
  trust,
  verifyEvents,
  verifySignedLog,
  writeSignedLog,
} from './index.js';
import { gamesOf, rehashed } from './random-games.fixture.js';
import { replayExactly } from './verify-lines.js';

function newSigner(kid) {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const signatureOver = ({ gameId, seq, hash }) => ({
    ...{ gameId, seq, keyId: kid },
    value: sign(null, Buffer.from(hash), privateKey).toString('base64url'),
  });
  return { jwk: { ...publicKey.export({ format: 'jwk' }), kid }, signatureOver };
}

const ours = newSigner('ours');
const keys = trust(keysIn({ keys: [{ kty: 'RSA', kid: 'other' }, ours.jwk] }));

const textsOf = (log) => log.map((event) => JSON.stringify(event));
const exported = ({ sealed, log }) => ({
  log,
  events: sealed.map(({ json }) => json),
  signature: JSON.stringify({ signature: ours.signatureOver(log.at(-1)) }),
});
const faultsIn = (...lines) => verifySignedLog(lines.flat().join('\n'), keys).faults ?? [];

const randomGames = variants.map((variant) =>
  exported(fc.sample(gamesOf(variant), { seed: 6, numRuns: 1 })[0]),
);
const voided = exported(given(opened(), playMove('8-11'), resign(), voidGame()));
const adjudicated = exported(given(opened(), endGame('draw')));
const takenBack = exported(given(opened(AGAINST_COMPUTER), takeBack(1), resign({ by: 'first' })));
/** Every position of a game costs a replay of it. */
const shortest = randomGames.toSorted((one, other) => one.log.length - other.log.length);
const games = [
  voided,
  adjudicated,
  takenBack,
  ...shortest.filter(({ log }) => log.length > 15).slice(0, 2),
];

/** The path of each value in an event, as its keys. */
const pathsIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))
    : [[]];

function changed(event, path, change) {
  const copy = structuredClone(event);
  const holder = path.slice(0, -1).reduce((inner, key) => inner[key], copy);
  holder[path.at(-1)] = change(holder[path.at(-1)]);
  return copy;
}

const nudge = (value) =>
  typeof value === 'number' ? value + 1 : typeof value === 'string' ? `${value}0` : !value;

/** Runs a check at every position of every game, with seeded choices. */
function everywhere(check, numRuns = 1) {
  for (const game of games)
    for (const { seq } of game.log)
      fc.assert(
        fc.property(fc.noBias(fc.nat()), (choice) => {
          check(game, seq, (items) => items[choice % items.length]);
        }),
        { seed: seq, numRuns },
      );
}

test('an honest log is verified, and without a ruling by the fast path alone', () => {
  for (const { events, log } of [...randomGames, voided, adjudicated, takenBack]) {
    const text = writeSignedLog(events, ours.signatureOver(log.at(-1)));
    expect(verifySignedLog(text, keys)).toMatchObject({ ok: true, keyId: 'ours' });
  }
  for (const { events } of [...randomGames, takenBack])
    expect(replayExactly(events).seq).toBe(events.length);
});

describe('at every position, the seq is named of', () => {
  test('a changed value', () =>
    everywhere(({ log, events, signature }, seq, pick) => {
      const event = changed(log[seq - 1], pick(pathsIn(log[seq - 1])), nudge);
      expect(faultsIn(events.with(seq - 1, JSON.stringify(event)), signature)[0].seq).toBe(seq);
    }, 3));

  test('a changed character', () =>
    everywhere(({ events, signature }, seq, pick) => {
      const characters = [...events[seq - 1]];
      const at = pick([...characters.keys()]);
      const line = characters.with(at, characters[at] === '7' ? '8' : '7').join('');
      expect(faultsIn(events.with(seq - 1, line), signature)[0].seq).toBe(seq);
    }, 3));

  test('a dropped event', () =>
    everywhere(({ events, signature }, seq) =>
      expect(faultsIn(events.toSpliced(seq - 1, 1), signature)[0].seq).toBe(seq),
    ));

  test('two lines that have changed places', () =>
    everywhere(({ events, signature }, seq, pick) => {
      const lines = [...events, signature];
      const other = pick([...lines.keys()].slice(seq));
      const swapped = lines.with(seq - 1, lines[other]).with(other, lines[seq - 1]);
      expect(faultsIn(swapped)[0].seq).toBe(seq);
    }));

  test('an added event', () =>
    everywhere(({ events, signature }, seq, pick) => {
      const copy = pick(events.filter((_, index) => index !== seq));
      expect(faultsIn(events.toSpliced(seq, 0, copy), signature)[0].seq).toBe(seq + 1);
    }));

  test('the first event that was cut off, with the signature or without', () =>
    everywhere(({ events, signature }, seq) => {
      const kept = events.slice(0, seq - 1);
      expect([faultsIn(kept)[0].seq, faultsIn(kept, signature)[0].seq]).toEqual([seq, seq]);
      expect(faultsIn(kept, events[seq - 1].slice(0, -9))[0].seq).toBe(seq);
    }));

  test('a repeated key, though the value that counts is the true one', () =>
    everywhere(({ events, signature }, seq, pick) => {
      const [from, to] = pick([
        ['{', '{"seq":0,'],
        ['{', '{"\\u0061ctor" : "nobody",'],
        ['"data":{', '"data":{},"data":{'],
      ]);
      expect(faultsIn(events.with(seq - 1, events[seq - 1].replace(from, to)), signature)).toEqual([
        { seq, message: 'Its JSON repeats a key' },
      ]);
    }));

  test('an unknown field, though it is hashed and signed', () =>
    everywhere(({ log }, seq, pick) => {
      const [holder, name] = pick([
        ['{', 'note'],
        ['{', '__proto__'],
        ['"data":{', 'note'],
      ]);
      const event = JSON.parse(
        JSON.stringify(log[seq - 1]).replace(holder, `${holder}"${name}":1,`),
      );
      const forged = rehashed(log.with(seq - 1, event));
      const signature = JSON.stringify({ signature: ours.signatureOver(forged.at(-1)) });
      expect(faultsIn(textsOf(forged), signature)).toEqual([
        { seq, message: expect.stringContaining(`${name}: no such field`) },
      ]);
    }));
});

test.each([
  ['a change', (log, index) => log.with(index, { ...log[index], commandId: 'forged' })],
  ['a drop', (log, index) => log.toSpliced(index, 1)],
  ['a move to the front', (log, index) => [log[index || 1], ...log.toSpliced(index || 1, 1)]],
  ['an addition', (log, index) => log.toSpliced(index, 0, log[index])],
  ['a cut', (log, index) => log.slice(0, index || 1)],
])('with the hashes recomputed, %s at any position fails on the signature', (_, tamper) => {
  const forger = newSigner('ours');
  everywhere(({ log, signature }, seq, pick) => {
    const forged = rehashed(tamper(log, seq - 1));
    const last = forged.at(-1);
    const signatures = [
      JSON.parse(signature).signature,
      { ...JSON.parse(signature).signature, seq: last.seq },
      forger.signatureOver(last),
      { ...forger.signatureOver(last), keyId: 'theirs' },
    ];
    const faults = faultsIn(textsOf(forged), JSON.stringify({ signature: pick(signatures) }));
    expect(faults.at(-1).message).toContain('signature');
  });
});

test('the fast path takes no forgery that the slow checks refuse', () => {
  const values = [null, true, -1, 0.5, 2 ** 53, '', '1', [], {}, '+010000-01-01T00:00:00.000Z'];
  everywhere(({ log }, seq, pick) => {
    const event = changed(log[seq - 1], pick(pathsIn(log[seq - 1])), () => pick(values));
    const forged = rehashed(log.slice(0, seq).with(seq - 1, event));
    const isTaken = replayExactly(textsOf(forged)) !== undefined;
    expect(isTaken && !verifyEvents(forged).ok).toBe(false);
  }, 4);
  const { log } = voided;
  for (const change of [{ commandId: 7 }, { commandId: null }])
    expect(replayExactly(textsOf(rehashed([log[0], { ...log[1], ...change }])))).toBeUndefined();
});

describe('the signature line', () => {
  const { events, signature, log } = voided;
  const withFields = (fields) =>
    JSON.stringify({ signature: { ...JSON.parse(signature).signature, ...fields } });
  const { value } = JSON.parse(signature).signature;
  const beforeTheVoid = JSON.stringify({ signature: ours.signatureOver(log.at(-2)) });

  test.each([
    ['is missing', [], 7, 'no signature'],
    ['is there twice', [signature, signature], 7, 'not the last line'],
    ['has an event after it', [signature, events[1]], 7, 'not the last line'],
    ['is the one from before the void', [beforeTheVoid], 6, 'not covered'],
    ['names another game', [withFields({ gameId: 'g1-0123456789abcdef' })], 6, 'another game'],
    ['has a stray character', [withFields({ value: `${value}!` })], 6, 'does not match'],
    ['is empty', [withFields({ value: '' })], 6, 'does not match'],
    ['brings its own key', [withFields({ jwk: ours.jwk })], 6, 'signature.jwk: no such field'],
    ['repeats a key', [signature.replace('{"gameId"', '{"seq":1,"gameId"')], 6, 'repeats a key'],
    ['is cut short', [signature.slice(0, -5)], 6, 'damaged'],
  ])('fails if it %s', (_, lines, seq, cause) =>
    expect(faultsIn(events, lines)).toEqual([{ seq, message: expect.stringContaining(cause) }]),
  );
});

describe('a file as people save it', () => {
  const { events, signature } = randomGames.at(-1);
  const backward = (value) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;
  const rewritten = (line) =>
    JSON.stringify(JSON.parse(line), (_, value) => backward(value), 1).replaceAll('\n', '');

  test.each([
    ['CRLF', (lines) => `${lines.join('\r\n')}\r\n`],
    ['CR', (lines) => lines.join('\r')],
    ['a byte order mark', (lines) => `\ufeff${lines.join('\n')}\n`],
    ['blank lines and trailing spaces', (lines) => `\n${lines.join(' \n\t\n')}\n\n`],
    ['other spacing and order of keys', (lines) => lines.map(rewritten).join('\n')],
  ])('gives the same verdicts with %s', (_, save) => {
    expect(verifySignedLog(save([...events, signature]), keys).ok).toBe(true);
    expect(verifySignedLog(save([...events.toSpliced(2, 1), signature]), keys).faults).toEqual([
      { seq: 3, message: 'Event 4 is in its place' },
    ]);
  });
});

test.each([
  ['', 'The log is empty'],
  ['null', 'expected object'],
  ['<html>', 'not one whole JSON value'],
  ['['.repeat(4_000) + ']'.repeat(4_000), 'nested too deeply'],
  [`"${'x'.repeat(9_000)}"`, 'over 8192 characters'],
])('what is no log fails at its first line (%#)', (text, cause) =>
  expect(faultsIn(text)).toEqual([{ seq: 1, message: expect.stringContaining(cause) }]),
);

test("a forger's text cannot steer a terminal", () =>
  expect(printable('5×3 \x1b[2K\n\0\ud800\u202e')).toBe(
    '5×3 \\u{1b}[2K\\u{a}\\u{0}\\u{d800}\\u{202e}',
  ));
