import { Database } from '@crownhead/db';
import { keysIn } from '@crownhead/referee';
// eslint-disable-next-line @nx/enforce-module-boundaries -- it counts what a job reads of the topic
import { inspect } from '../../services/game/src/verification/inspection/inspection.js';
// eslint-disable-next-line @nx/enforce-module-boundaries -- as above
import { inThisThread } from '../../services/game/src/verification/jobs/examiners.js';
import { insertEvents, inventedGame, newSigner, whileTampered } from './verification.fixture.js';

const SECOND = 1_000;
const START = Date.UTC(2002, 0, 1);
const RECORDS = 20_000;
const [PLAYED, VOIDED] = [5_000, 15_000];

/** The real journal, beside a stand-in for a topic that has hours of other games' records. */
export function busyTopic(arena) {
  const signer = newSigner('busy');
  const { gameId, bodies } = inventedGame(START + PLAYED * SECOND, START + VOIDED * SECOND);
  const timeOf = (offset) => new Date(START + offset * SECOND);

  /** `offsets` says where each of the game's events is in the topic. */
  async function verify({ inJournal, offsets, scope = { gameId } }) {
    const voided = { type: 'GameVoided', subject: gameId, at: timeOf(VOIDED) };
    const recordAt = (topic, offset) => {
      if (topic === 'admin.events') return { key: 'void', value: JSON.stringify(voided) };
      const body = bodies[offsets.indexOf(offset)];
      if (body) return { key: gameId, value: body };
      return { key: 'g0-0000000000000000', value: JSON.stringify({ at: timeOf(offset), seq: 2 }) };
    };
    let read = 0;
    const log = {
      bounds: async (topic) => [{ low: 0, high: topic === 'admin.events' ? 1 : RECORDS }],
      async *scan(topic, _, from, to) {
        read += to - from;
        yield { records: Array.from({ length: to - from }, (_, n) => recordAt(topic, from + n)) };
      },
    };
    const findings = [];
    const db = new Database(arena.system.databaseUrl);
    const means = {
      ...{ db, log, examiners: inThisThread(keysIn({ keys: [signer.jwk] })) },
      restart: async () => void findings.splice(0),
      report: async (_, found) => void findings.push(...found),
    };
    const rows = bodies.slice(0, inJournal);
    const statements = [insertEvents(gameId, rows), signer.insertSignature(rows.at(-1))];
    const { games } = await whileTampered(arena, [gameId], statements, () =>
      inspect(scope, means).finally(() => db.close()),
    );
    return { games, findings, isPartRead: read < RECORDS / 4 };
  }

  const inOrder = [PLAYED, PLAYED + 1, PLAYED + 2, PLAYED + 3, VOIDED];
  const itsMinute = { from: +timeOf(PLAYED), to: +timeOf(PLAYED + 60) };

  test('only the time of a game and of its void are read', async () =>
    expect(await verify({ inJournal: 5, offsets: inOrder })).toEqual({
      ...{ games: 1, findings: [], isPartRead: true },
    }));

  test.each([
    ['game', { gameId }],
    ['range', itsMinute],
  ])('a deleted void is found for a %s, without reading all that followed', async (_, scope) =>
    expect(await verify({ inJournal: 4, offsets: inOrder, scope })).toMatchObject({
      ...{ games: 1, findings: [{ gameId, seq: 5, kind: 'topic' }], isPartRead: true },
    }),
  );

  test('an event that stands out of its time is still found', async () =>
    expect(await verify({ inJournal: 5, offsets: inOrder.with(2, 10_001) })).toEqual({
      ...{ games: 1, findings: [], isPartRead: false },
    }));
}
