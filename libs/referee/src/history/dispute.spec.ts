import { instant } from '../game.fixture.js';
import { judgeTimeDispute } from './dispute.js';

const [TURN, FLAG] = [10_000, 20_000];
const clock = { side: 'first', ply: 5, turnStartedAt: instant(TURN), flagFellAt: instant(FLAG) };

const incident =
  (kind, code = null) =>
  (ms, changes = {}) => ({
    ...{ at: instant(ms), lastAt: instant(ms), count: 1 },
    ...{ side: 'first', kind, code, ply: code && 5, ...changes },
  });
const late = incident('late', 'game_over');
const limited = incident('rate_limited', 'rate_limited');
const illegal = incident('against_rules', 'illegal_move');
const wrongPly = incident('against_rules', 'wrong_ply');
const [came, went] = [incident('connected'), incident('disconnected')];

const judge = (incidents, keptFrom = 0) => judgeTimeDispute(clock, incidents, instant(keptFrom));

test.each([
  ['nothing', [], 'never_received'],
  ['a move at the flag', [late(FLAG)], 'late'],
  ['our refusal 1 ms before the flag', [limited(FLAG - 1), late(FLAG + 900)], 'refused_by_us'],
  ['our refusal at the flag', [limited(FLAG)], 'late'],
  ['our refusal in an earlier turn', [limited(TURN - 1)], 'never_received'],
  ['a burst into the turn', [limited(TURN - 1, { lastAt: instant(TURN) })], 'refused_by_us'],
  ['our refusal of another ply', [limited(TURN, { ply: 9 })], 'never_received'],
  ["our refusal of the opponent's move", [limited(TURN, { side: 'second' })], 'never_received'],
  ['an illegal move in time', [illegal(TURN), late(FLAG)], 'refused_by_rules'],
  ['a miscounted ply', [wrongPly(TURN, { ply: 4 })], 'refused_by_rules'],
  ['an illegal move, and our refusal', [illegal(TURN), limited(TURN + 1)], 'refused_by_us'],
  ['an earlier move again', [wrongPly(TURN, { ply: 3 }), late(FLAG, { ply: 3 })], 'never_received'],
  ['a move just too soon', [incident('against_rules', 'not_your_turn')(TURN)], 'never_received'],
])('%s gives its verdict', (_, incidents, verdict) =>
  expect(judge(incidents).verdict).toBe(verdict),
);

test.each(['shed', 'unanswered', 'delayed', 'lapsed_token', 'fault'])('%s is our doing', (kind) => {
  const refusal = incident(kind, 'unavailable')(FLAG - 1_500);
  expect(judge([refusal])).toMatchObject({
    verdict: 'refused_by_us',
    decidedBy: refusal,
    explanation: expect.stringContaining('1.5 s before the flag fell'),
  });
});

test.each([
  [[], null],
  [[came(0)], true],
  [[came(0), went(TURN + 1), came(FLAG + 1)], false],
  [[went(0, { side: 'second' })], null],
])('the socket is as it stood at the flag (%#)', (incidents, connected) =>
  expect(judge(incidents).connected).toBe(connected),
);

test("the evidence is the loser's, from the last turn on", () => {
  const incidents = [came(0), illegal(1), went(TURN, { side: 'second' }), went(TURN), late(FLAG)];
  expect(judge(incidents).evidence).toEqual(incidents.slice(3));
});

test('an expired record proves no absence, though what is left of it may prove a refusal', () => {
  expect(judge([], TURN).verdict).toBe('never_received');
  expect(judge([], TURN + 1)).toMatchObject({ verdict: 'record_expired', clock });
  expect(judge([late(FLAG)], TURN + 1).verdict).toBe('record_expired');
  expect(judge([limited(FLAG - 1)], TURN + 1).verdict).toBe('refused_by_us');
});

test('a game that time did not end has no dispute', () =>
  expect(judgeTimeDispute(null, [late(FLAG)], instant(0)).verdict).toBe('no_time_loss'));
