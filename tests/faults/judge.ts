import { abortReason, STARTING_RATING } from '@crownhead/contracts';
import {
  deadlineAfter,
  replay,
  snapshotOf,
  trust,
  verifyEvents,
  verifySignedLog,
} from '@crownhead/referee';
import canonicalize from 'canonicalize';
import { ofType } from '../support/games.js';
import { LONGEST_THOUGHT_MS } from './seat.js';

/** An interruption shorter than this may be charged to a player. */
const UNCREDITED_MS = 3_000;
const BY_THE_CLOCK = ['timeout', 'no_first_move', 'abandoned'];

const differ = (one, other) => canonicalize(one) !== canonicalize(other);
const distinct = (items) => [...new Map(items.map((item) => [canonicalize(item), item])).values()];
const endOf = (journal) => ofType(journal, 'GameEnded')[0];
const allSeen = ({ seen }) => [...seen.first, ...seen.second];
const at = (items, what = 'seq') => items.map((item) => `${what} ${item[what]}`);

function isFork({ journal, events }, game) {
  const hashes = new Map();
  for (const { seq, hash } of [...journal, ...events, ...allSeen(game)]) {
    if ((hashes.get(seq) ?? hash) !== hash) return `two events at seq ${seq}`;
    hashes.set(seq, hash);
  }
  return journal.some(({ seq }, index) => seq !== index + 1) && 'a gap or a repeat in the journal';
}

/** Worked out here, and not by the rating service's code. */
function pointsOfFirst([first, second], winner) {
  const expected = 1 / (1 + 10 ** ((second.before - first.before) / 400));
  return 32 * ({ first: 1, second: 0, null: 0.5 }[winner] - expected);
}

function wrongRating({ journal, ledger, ratingEvents }) {
  const [setup, ending] = [journal[0]?.data, endOf(journal)?.data];
  const isRated =
    setup?.mode === 'ranked' && ending && !abortReason.options.includes(ending.reason);
  const published = distinct(ratingEvents);
  if (ledger.length !== (isRated ? 2 : 0)) return `${ledger.length} entries in the ledger`;
  if (published.length !== (isRated ? 1 : 0)) return `${published.length} ratings published`;
  if (!isRated) return undefined;
  const [gain, loss] = ledger.map(({ before, after }) => after - before);
  if (gain + loss !== 0 || Math.abs(gain - pointsOfFirst(ledger, ending.winner)) > 0.5)
    return 'the wrong points';
  if (
    ledger[0].playerId !== setup.players.first.id ||
    ledger[1].playerId !== setup.players.second.id
  )
    return 'the wrong players';
  const entries = (some) => some.map((each) => [each.playerId, each.seq, each.before, each.after]);
  return differ(entries(ledger), entries(published[0].entries)) && 'other points were published';
}

function wrongLedger({ playerId, rating, entries }) {
  const balances = [STARTING_RATING, ...entries.map(({ after }) => after)];
  const follows = entries.every(({ before }, index) => before === balances[index]);
  return follows && balances.at(-1) === rating ? [] : [`${playerId}: the ledger does not add up`];
}

function wrongCopy({ journal, events, lifecycle }, { seen }) {
  const ended = endOf(journal);
  const milestones = [journal[0], ended].flatMap((event) => event?.seq ?? []);
  const seqs = distinct(lifecycle).map(({ seq }) => seq);
  return [
    // A record may repeat, but only unchanged.
    differ(distinct(events), journal) && 'game.events',
    differ(seqs, milestones) && 'game.lifecycle',
    ...Object.entries(seen).map(([side, log]) => {
      const isDue = ended && !journal[0].data.players?.[side].computer;
      const due = journal.slice(0, isDue ? ended.seq : log.length);
      return differ(log, due) && `${side} saw [${log.map(({ seq }) => seq)}] of ${journal.length}`;
    }),
  ];
}

function wrongLiveState({ journal, api: [{ view }], snapshots, liveRows, deadlines }, { views }) {
  const snapshotAt = (seq) => snapshotOf(replay(journal.slice(0, seq)));
  const gist = ({ seq, fen, status }) => ({ seq, fen, status });
  const last = journal.at(-1);
  const dueAt = deadlineAfter(last);
  const due = dueAt === null ? [] : [{ gameId: last.gameId, seq: last.seq, dueAt }];
  const { players, ...game } = snapshotAt(last.seq).game;
  const { clock, presence, players: seats, ...shown } = view ?? {};
  return [
    differ(shown, game) && "the API's view",
    views.some((each) => differ(each, gist(snapshotAt(each.seq).game))) && 'a view during play',
    snapshots.some(({ snapshot }) => differ(snapshot, snapshotAt(snapshot.game.seq))) &&
      'the snapshot',
    liveRows.length !== due.length && 'live_games',
    differ(deadlines, due) && "the clock's table",
  ];
}

function unproved({ journal, api: [{ log }] }, _, keys) {
  if (!endOf(journal)) return verifyEvents(journal).message;
  const { ok, state, faults } = verifySignedLog(log, keys);
  return ok ? state.hash !== journal.at(-1).hash && 'another log' : faults[0].message;
}

/** Each finds one kind of breach in a game: it gives a text or a list of them, or nothing. */
const CHECKS = {
  'acknowledged moves lost': ({ journal }, { acknowledged }) => {
    const stored = new Set(ofType(journal, 'MovePlayed').map(({ data }) => data.ply + data.move));
    return at(
      acknowledged.filter(({ ply, move }) => !stored.has(ply + move)),
      'ply',
    );
  },
  'forked games': isFork,
  'games lost on time to an outage': ({ journal }, { kind, heardLate }) => {
    const reason = endOf(journal)?.data.reason;
    // An abort is no loss. The run's figures count these.
    if (heardLate && reason === 'no_first_move') return undefined;
    return kind !== 'idle' && BY_THE_CLOCK.includes(reason) && reason;
  },
  'ratings missed or doubled': wrongRating,
  'events seen but never stored': ({ journal }, game) => {
    const stored = new Set(journal.map(({ hash }) => hash));
    return at(distinct(allSeen(game).filter(({ hash }) => !stored.has(hash))));
  },
  'turns charged for an outage': ({ journal }) =>
    ofType(journal, 'MovePlayed')
      .filter(
        ({ data }) =>
          data.ply > 2 && data.clock && data.spentMs > LONGEST_THOUGHT_MS + UNCREDITED_MS,
      )
      .map((move) => `${move.data.spentMs} ms at ${move.at}`),
  'idle players never flagged': ({ journal }, { kind }) =>
    kind === 'idle' && endOf(journal)?.data.reason !== 'timeout' && 'no time-out',
  'logs that fail verification': unproved,
  'copies unlike the journal': wrongCopy,
  'live state unlike the journal': (held, game) => {
    try {
      return wrongLiveState(held, game);
    } catch (error) {
      return `the journal cannot be replayed: ${error.message}`;
    }
  },
};

/** Compares what the crowd did and saw with what the system holds. Lists the breaches by kind. */
export function judge({ games, failures }, { byGame, keys, ledgers }) {
  const trusted = trust(keys);
  const findings = (check) => (game) =>
    [check(byGame.get(game.gameId), game, trusted)]
      .flat()
      .filter(Boolean)
      .map((finding) => `${game.gameId}: ${finding}`);
  const breaches = Object.fromEntries(
    Object.entries(CHECKS).map(([kind, check]) => [kind, games.flatMap(findings(check))]),
  );
  breaches['ratings missed or doubled'].push(...ledgers.flatMap(wrongLedger));
  return { ...breaches, 'requests that failed': failures };
}
