import { NOTICE_KEPT_MS } from '@crownhead/contracts';
import { Revocations } from './revocations.js';

const HOUR = 3_600_000;
const HOLDER = { playerId: 'p1', credentialId: 's1', signedIn: true, roles: [], seq: 3 };

function given() {
  const revocations = new Revocations();
  revocations.trust(['k1'], 1);
  const credential = revocations.credentialOf(HOLDER, 'k1');
  return { revocations, outcome: () => revocations.lapseOf(credential)?.refusal.code };
}

test.each([
  ['another session ended', { subject: 's2', ended: true, minSeq: 0 }, undefined],
  ['the nickname changed', { subject: 'p1', ended: false, minSeq: 0 }, undefined],
  ['rights changed before it was made', { subject: 'p1', ended: false, minSeq: 3 }, undefined],
  ['rights changed since', { subject: 'p1', ended: false, minSeq: 4 }, 'token_expired'],
  ['its session ended', { subject: 's1', ended: true, minSeq: 0 }, 'invalid_token'],
  ['its player was banned', { subject: 'p1', minSeq: 4, banned: true }, 'banned'],
  ['a ban as it was made', { subject: 'p1', minSeq: 3, banned: true }, 'banned'],
  [
    'a ban that was lifted before it was made',
    { subject: 'p1', minSeq: 2, banned: true },
    undefined,
  ],
  ['its player was erased', { subject: 'p1', ended: true, minSeq: 0 }, 'invalid_token'],
])('a credential, known or new, after %s', (_, notice, code) => {
  const { revocations, outcome } = given();
  revocations.hear([notice], 2);
  expect(outcome()).toBe(code);
  expect(revocations.lapseOf(revocations.credentialOf(HOLDER, 'k1'))?.refusal.code).toBe(code);
});

test.each([
  ['is lifted', [{ subject: 'p1', minSeq: 6, banned: false }], 4],
  ['is no longer among the notices', [], 3 + NOTICE_KEPT_MS],
])('a ban is told in place of an earlier lapse, and auth decides once it %s', (_, notices, now) => {
  const { revocations, outcome } = given();
  revocations.hear([{ subject: 'p1', minSeq: 4, banned: false }], 2);
  expect(outcome()).toBe('token_expired');
  revocations.hear([{ subject: 'p1', minSeq: 5, banned: true }], 3);
  expect(outcome()).toBe('banned');
  revocations.hear(notices, now);
  expect(outcome()).toBe('token_expired');
});

test('a credential lapses with its key', () => {
  const { revocations, outcome } = given();
  revocations.trust(['k2'], 2);
  expect(outcome()).toBe('token_expired');
});

test('one that lay idle until its notice was forgotten does not come back', () => {
  const { revocations, outcome } = given();
  revocations.hear([{ subject: 's1', ended: true, minSeq: 0 }], 2);
  revocations.hear([], 2 + NOTICE_KEPT_MS);
  expect(revocations.credentialOf(HOLDER, 'k1').lapse).toBeUndefined();
  expect(outcome()).toBe('token_expired');
});

test('one that is in use lasts for days', () => {
  const { revocations, outcome } = given();
  for (let hours = 20; hours <= 100; hours += 20) {
    revocations.hear([], hours * HOUR);
    expect(outcome()).toBeUndefined();
  }
});
