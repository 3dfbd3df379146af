import { generateKeyPairSync, sign } from 'node:crypto';
import {
  createGame,
  decide,
  deadlineAfter,
  expire,
  snapshotOf,
  writeSignedLog,
} from '@crownhead/referee';
import { OPENING } from '../support/lines.js';
import { SHORT_CLOCK } from './tables.js';

const gameId = 'g0-0000000000000001';
const { publicKey, privateKey } = generateKeyPairSync('ed25519');
const SETUP = {
  ...{ variant: 'american', options: {}, timeControl: SHORT_CLOCK, mode: 'ranked' },
  players: { first: { id: 'an', computer: null }, second: { id: 'binh', computer: null } },
};

/** Four moves, `thoughtMs` apart. Then the first side resigns, loses on time, or is yet to move. */
function playGame({ start = 1e12, thoughtMs = 1_000, ending = 'resignation' }) {
  const decisions = [];
  const contextOf = (actor, now = start + decisions.length * thoughtMs) => ({
    ...{ actor, now, commandId: `c${decisions.length}`, downtimeMs: 0 },
  });
  const state = () => decisions.at(-1).state;
  const act = (actor, command) => decisions.push(decide(state(), command, contextOf(actor)));
  decisions.push(createGame(gameId, SETUP, contextOf('system')));
  for (const [index, move] of OPENING.slice(0, 4).entries())
    act(index % 2 === 0 ? 'an' : 'binh', { type: 'PlayMove', ply: index + 1, move });
  if (ending === 'resignation') act('an', { type: 'Resign' });
  if (ending === 'timeout')
    decisions.push(expire(state(), 5, Infinity, contextOf('system', start + 60_000)));
  return {
    state: state(),
    lines: decisions.flatMap(({ events }) => events.map(({ json }) => json)),
  };
}

/** One rated game as its players and a sound system would have it. No two parts share an object. */
export function soundRun(options = {}) {
  const { state, lines } = playGame(options);
  const journal = lines.map((line) => JSON.parse(line));
  const { seq, hash } = state;
  const value = sign(null, Buffer.from(hash), privateKey).toString('base64url');
  const ledger = [
    { playerId: 'an', seq: 1, before: 1200, after: 1184 },
    { playerId: 'binh', seq: 1, before: 1200, after: 1216 },
  ].filter(() => state.ending);
  const snapshot = snapshotOf(state);
  const game = {
    ...{ gameId, kind: 'rated', seen: { first: journal, second: journal } },
    acknowledged: journal.slice(1, 5).map(({ seq, data: { ply, move } }) => ({ ply, move, seq })),
    views: [{ seq, fen: snapshot.game.fen, status: snapshot.game.status }],
  };
  const held = {
    ...{ journal, ledger, events: journal, snapshots: [{ snapshot }] },
    lifecycle: state.ending ? [{ seq: 1 }, { seq }] : [{ seq: 1 }],
    ratingEvents: state.ending ? [{ entries: ledger }] : [],
    api: [{ view: snapshot.game, log: writeSignedLog(lines, { gameId, seq, keyId: 'k', value }) }],
    liveRows: state.ending ? [] : [{ gameId }],
    deadlines: state.ending ? [] : [{ gameId, seq, dueAt: deadlineAfter(journal.at(-1)) }],
  };
  const ledgers = ledger.map(({ playerId, ...entry }) => ({
    ...{ playerId, rating: entry.after, entries: [entry] },
  }));
  const keys = [{ ...publicKey.export({ format: 'jwk' }), kid: 'k' }];
  return JSON.parse(JSON.stringify({ game, held, ledgers, keys }));
}
