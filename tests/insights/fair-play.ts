import { auditCommand, readAll, until } from '../audit/audit.fixture.js';
import { emptyQueue, idOf } from '../matchmaking/queue.fixture.js';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import { members, rankedPair, signalOf } from './ranked.fixture.js';

const VARIANTS = { REST: 'american', GraphQL: 'russian', WebSocket: 'spanish' };
const idsOf = (items) => items.map(({ id }) => id);

export function fairPlay(arena) {
  beforeAll(() => emptyQueue(arena));

  const audit = (...args) => auditCommand(arena, ...args);

  test.concurrent.each(FACES)(
    'over %s, traded wins are flagged, outlast a void, and return with new evidence',
    async (face) => {
      const admin = arena.operator(face);
      const pair = await rankedPair(await members(arena, 'An', 'Bình'), VARIANTS[face]);
      await pair.loseInTurn([0, 1, 0, 1, 0]);
      const [playerId, otherId] = pair.ids;
      const signal = await signalOf(admin, playerId, 'boosting', 5);
      expect(signal).toMatchObject({ pattern: 'trading', status: 'open', dismissal: null });
      expect(signal.players).toEqual([
        { id: otherId, nickname: 'Bình' },
        { id: playerId, nickname: 'An' },
      ]);
      expect(signal.evidence.map(({ gameId }) => gameId)).toEqual(pair.gameIds.toReversed());
      expect(signal.evidence[0]).toEqual({
        ...{ gameId: pair.gameIds[4], variant: VARIANTS[face], endedAt: signal.lastAt },
        ...{ rated: true, voided: false, winnerId: otherId, loserId: playerId },
        ...{ reason: 'resignation', plies: 2, timing: null },
      });
      const signalId = signal.id;
      const listed = async (status) =>
        idsOf((await admin.listSignals({ playerId: otherId, status })).items);

      await admin.voidGame({ gameId: pair.gameIds[4], reason: 'collusion' });
      const read = () => admin.getSignal({ signalId });
      await until('the void', read, ({ evidence }) => evidence[0].voided);
      expect(await listed()).toEqual([signalId]);

      const once = { idempotencyKey: signalId };
      const dismissed = await admin.dismissSignal({ signalId }, once);
      const dismissal = { actor: 'operator', through: signal.lastAt };
      expect(dismissed).toMatchObject({ status: 'dismissed', games: 5, dismissal });
      expect([await listed(), await listed('dismissed')]).toEqual([[], [signalId]]);
      expect(await admin.dismissSignal({ signalId })).toEqual(dismissed);

      await pair.lose(1);
      const reopened = await signalOf(admin, playerId, 'boosting', 6);
      expect(reopened).toMatchObject({ id: signalId, status: 'open', dismissal });
      // Neither a repeat nor a judgement of the old evidence covers the new.
      expect(await admin.dismissSignal({ signalId }, once)).toEqual(reopened);
      expect(await admin.dismissSignal({ signalId, through: signal.lastAt })).toEqual(reopened);
      const { lastAt } = reopened;
      expect(
        await admin.dismissSignal({ signalId, through: '2999-01-01T00:00:00Z' }),
      ).toMatchObject({ status: 'dismissed', dismissal: { through: lastAt } });

      const actions = (filter) => () => admin.listAdminActions(filter);
      const action = { type: 'SignalDismissed', actor: 'operator', subject: signalId };
      expect(await readAll(admin.listAdminActions, { subject: signalId, limit: 1 })).toMatchObject([
        { ...action, detail: lastAt },
        { ...action, detail: signal.lastAt },
      ]);
      const ofVoid = actions({ subject: pair.gameIds[4], actor: 'operator', action: 'GameVoided' });
      const { items } = await until('its action', ofVoid, (page) => page.items.length > 0);
      expect(items).toMatchObject([{ detail: 'collusion' }]);
      for (const other of [{ actor: playerId }, { action: 'PlayerBanned' }])
        expect((await actions({ subject: signalId, ...other })()).items).toEqual([]);

      const refusals = [
        admin.getSignal({ signalId: 's-none' }),
        admin.dismissSignal({ signalId: 's-none' }),
        admin.dismissSignal({ signalId, through: '2001-01-01T00:00:00Z' }),
        admin.listSignals({ cursor: 'yesterday' }),
        admin.listAdminActions({ cursor: '1.\0' }),
      ];
      expect(await Promise.all(refusals.map(outcomeOf))).toEqual([
        ...Array(2).fill('signal_not_found'),
        ...Array(3).fill('invalid_request'),
      ]);
    },
  );

  test.concurrent('a sandbagger is flagged, and those who beat them are not', async () => {
    const [loser, ...rivals] = await members(arena, ...'SABCDE');
    for (const rival of rivals) await (await rankedPair([loser, rival], 'thai')).lose(0, 3);
    const admin = arena.operator();
    const signal = await signalOf(admin, idOf(loser), 'sandbagging', 5);
    expect(signal).toMatchObject({ pattern: null, players: [{ id: idOf(loser) }] });
    expect(signal.evidence.map(({ winnerId }) => winnerId)).toEqual(rivals.map(idOf).reverse());
    expect((await admin.listSignals({ playerId: idOf(rivals[0]) })).items).toEqual([]);
  });

  test.concurrent('fast friends who rematch are not flagged, though one always loses', async () => {
    const pair = await rankedPair(await members(arena, 'Chi', 'Dũng'), 'international');
    await pair.loseInTurn([0, 0, 0, 0, 0], 20);
    const seen = `
      SELECT FROM analytics.conduct WHERE player_id = ANY($1) AND NOT EXISTS (
        SELECT FROM analytics.due_reviews WHERE strpos(entries::text, player_id) > 0)`;
    await until(
      'their games to be judged',
      () => arena.query(seen, [pair.ids]),
      ({ length }) => length === 10,
    );
    for (const playerId of pair.ids)
      expect((await arena.operator().listSignals({ playerId, status: 'all' })).items).toEqual([]);
  });

  test.concurrent(
    'the commands list and dismiss the signals of one who feeds another',
    async () => {
      const pair = await rankedPair(await members(arena, 'Giver', 'Taker'), 'brazilian');
      await pair.loseInTurn([0, 0, 0, 0, 0]);
      const [playerId, takerId] = pair.ids;
      const admin = arena.operator();
      const { id, lastAt } = await signalOf(admin, playerId, 'boosting', 5);
      await signalOf(admin, playerId, 'sandbagging', 5);
      const both = await readAll(admin.listSignals, { playerId, limit: 1 });
      expect(both.map(({ kind }) => kind).sort()).toEqual(['boosting', 'sandbagging']);

      const dismissed = await audit('dismiss', id);
      expect(dismissed.split('\n').slice(0, 3)).toEqual([
        `${id}  boosting, dismissed: ${takerId} (Taker) is fed by ${playerId} (Giver), in 5 games`,
        `  dismissed by operator, through ${lastAt}`,
        `  ${lastAt}  ${pair.gameIds[4]}  brazilian: ${playerId} lost after 2 plies (resignation)`,
      ]);
      const [open, actions] = await Promise.all([
        audit('signals', `--player=${playerId}`, '--json'),
        audit('actions', `--subject=${id}`),
      ]);
      expect(JSON.parse(open)).toEqual(both.find(({ kind }) => kind === 'sandbagging'));
      expect(actions).toMatch(new RegExp(`^\\S+Z  operator  SignalDismissed  ${id}  ${lastAt}$`));
    },
  );
}
