import { FACES } from '../support/arena.js';
import { outcomeOf, play, verifiedLog } from '../support/games.js';
import { OPENING } from '../support/lines.js';

const SHUFFLE = ['a1-a2', 'a11-a10', 'a2-a1', 'a10-a11'];

export function timeline(arena) {
  test.concurrent('a timeline shows what the players saw, and why the game ended', async () => {
    const table = await arena.startGame({ variant: 'co-toan' });
    const { gameId, first } = table;
    const seen = [];
    for (const move of [...SHUFFLE, ...SHUFFLE])
      seen.push(await play(table, [move], seen.length + 1));
    const log = await verifiedLog(first, gameId);
    const midway = seen[3];

    for (const face of FACES) {
      const operator = arena.operator(face);
      const { game, ending, items, hasMore } = await operator.getGameTimeline({
        gameId,
        withPieces: true,
      });
      expect([game, hasMore]).toEqual([seen.at(-1), false]);
      expect(items).toMatchObject(
        log.map(({ seq, type, at, actor }) => ({ seq, type, at, actor })),
      );
      for (const { seq, fen, pieces, clock } of seen)
        expect(items[seq - 1]).toMatchObject({
          ...{ fen, pieces },
          clocks: { first: clock.first, second: clock.second },
        });
      expect(ending).toMatchObject({ reason: 'repetition', repetition: { plies: [0, 4, 8] } });
      expect(ending.repetition.seqs.map((seq) => items[seq - 1].fen)).toEqual(
        Array(3).fill(game.fen),
      );

      const rest = await operator.getGameTimeline({ gameId, after: midway.seq });
      expect(rest.items).toEqual(items.slice(midway.seq).map(({ pieces, ...entry }) => entry));
      expect(await operator.getGameAt({ gameId, seq: midway.seq })).toEqual(midway);
      expect(await operator.getTimeDispute({ gameId })).toMatchObject({ verdict: 'no_time_loss' });
      expect(await outcomeOf(operator.getGameAt({ gameId, seq: 99 }))).toBe('invalid_request');
    }
  });

  test.concurrent('a game in play has no ending, and an unknown one is not found', async () => {
    const table = await arena.startGame({ timeControl: { kind: 'none' } });
    const operator = arena.operator();
    await play(table, OPENING.slice(0, 1));
    expect(await operator.getGameTimeline({ gameId: table.gameId, after: 1 })).toMatchObject({
      ending: null,
      items: [{ by: 'first', description: 'Black played 11-15.', clocks: null }],
    });
    for (const gameId of ['g0-0000000000000000', 'nothing'])
      for (const read of ['getGameTimeline', 'listGameIncidents', 'getTimeDispute'])
        expect(await outcomeOf(operator[read]({ gameId }))).toBe('game_not_found');
  });
}
