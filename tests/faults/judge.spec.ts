import { soundRun } from './judge.fixture.js';
import { judge } from './judge.js';

function kindsFound({ game, held, ledgers, keys }) {
  const byGame = new Map([[game.gameId, held]]);
  const breaches = judge({ games: [game], failures: [] }, { byGame, keys, ledgers });
  return Object.keys(breaches).filter((kind) => breaches[kind].length > 0);
}

function doctored(doctor, options) {
  const run = soundRun(options);
  doctor(run);
  return kindsFound(run);
}

const [LOST, FORKED, LATE, RATINGS, COPIES, LIVE] = [
  'acknowledged moves lost',
  'forked games',
  'games lost on time to an outage',
  'ratings missed or doubled',
  'copies unlike the journal',
  'live state unlike the journal',
];
const IN_PLAY = { ending: null };
const rival = soundRun({ start: 2e12 }).held.journal;

test.each([
  ['a game that has ended', () => {}],
  ['a game in play', () => {}, IN_PLAY],
  ['a record that the log repeats', ({ held }) => held.events.push(held.events[2])],
  ['an idle player who is flagged', ({ game }) => (game.kind = 'idle'), { ending: 'timeout' }],
])('%s is no breach', (_, doctor, options = {}) => expect(doctored(doctor, options)).toEqual([]));

test.each([
  [LOST, 'not stored', ({ game }) => game.acknowledged.push({ ply: 5, move: '4-8', seq: 6 })],
  [LOST, 'another stored', ({ game }) => (game.acknowledged[3].move = '24-20')],
  [LATE, 'a player who moves', () => {}, { ending: 'timeout' }],
  [RATINGS, 'missed', ({ held }) => (held.ledger = [])],
  [RATINGS, 'doubled', ({ held }) => held.ledger.push(...held.ledger)],
  [RATINGS, 'never published', ({ held }) => (held.ratingEvents = [])],
  [RATINGS, 'published twice', ({ held }) => held.ratingEvents.push({ entries: [] })],
  [
    RATINGS,
    'the loser gains',
    ({ held }) => held.ledger.forEach((e) => (e.after = 2400 - e.after)),
  ],
  [RATINGS, 'a rating beside its ledger', ({ ledgers }) => ledgers[0].rating++],
  [COPIES, 'a gap in the topic', ({ held }) => held.events.splice(2, 1)],
  [COPIES, 'no end in the lifecycle', ({ held }) => held.lifecycle.pop()],
  [COPIES, 'an ending that a player missed', ({ game }) => game.seen.second.pop()],
  [LIVE, 'a stale view', ({ held }) => held.api[0].view.seq--],
  [LIVE, 'a wrong view during play', ({ game }) => game.views[0].seq--],
  [LIVE, 'a wrong snapshot', ({ held }) => (held.snapshots[0].snapshot.game.fen = '')],
  [LIVE, 'an ended game that is live', ({ held }) => held.liveRows.push({})],
  [LIVE, 'a game with no deadline', ({ held }) => (held.deadlines = []), IN_PLAY],
  ['turns charged for an outage', 'in a game that goes on', () => {}, { thoughtMs: 4_500 }],
  ['idle players never flagged', 'one', ({ game }) => (game.kind = 'idle'), IN_PLAY],
  ['logs that fail verification', 'an unknown key', ({ keys }) => (keys[0].kid = 'other')],
])('it finds %s, and nothing else: %s', (kind, _, doctor, options = {}) =>
  expect(doctored(doctor, options)).toEqual([kind]),
);

test.each([
  ['the journal', ({ held }) => held.journal.splice(3, 0, rival[2])],
  ['the topic', ({ held }) => held.events.push(rival[2])],
  ['what a player saw', ({ game }) => (game.seen.first[2] = rival[2])],
])('it finds a fork in %s', (_, doctor) => expect(doctored(doctor)).toContain(FORKED));

test('it finds an event that was seen and never stored', () =>
  expect(doctored(({ game }) => game.seen.first.push(rival[5]), IN_PLAY)).toEqual([
    'events seen but never stored',
    COPIES,
  ]));
