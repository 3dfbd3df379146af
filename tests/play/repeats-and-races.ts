import { FACES } from '../support/arena.js';
import { movesIn, ofType, outcomeOf, play, verifiedLog } from '../support/games.js';
import { OPENING } from '../support/lines.js';

const KEY = { idempotencyKey: 'the-key' };

export function repeatsAndRaces(arena) {
  test.each(FACES)('over %s, a repeated move gets the game as it left it', async (face) => {
    const table = await arena.startGame({ face, timeControl: { kind: 'none' } });
    const { gameId, first } = table;
    const opening = { gameId, ply: 1, move: OPENING[0] };
    const answer = await first.move(opening, KEY);
    await play(table, OPENING.slice(1), 2);
    expect(await first.move(opening, KEY)).toEqual(answer);

    const { seq } = await first.resign({ gameId });
    const url = arena.system.urls.at(-1);
    const elsewhere = arena.connect({ face, url, session: first.session });
    expect(await elsewhere.move(opening, KEY)).toEqual(answer);
    expect(answer.seq).toBe(2);
    expect(await verifiedLog(first, gameId)).toHaveLength(seq);
  });

  test.each(FACES)('over %s, a used key cannot make another move', async (face) => {
    const { gameId, first, second } = await arena.startGame({ face });
    await first.move({ gameId, ply: 1, move: OPENING[0] }, KEY);
    await second.move({ gameId, ply: 2, move: OPENING[1] }, KEY);
    const outcomes = await Promise.all([
      outcomeOf(first.move({ gameId, ply: 1, move: '9-13' }, KEY)),
      outcomeOf(first.move({ gameId, ply: 3, move: OPENING[2] }, KEY)),
      outcomeOf(first.resign({ gameId }, KEY)),
    ]);
    expect(outcomes).toEqual(Array(3).fill('idempotency_key_reused'));
    expect(movesIn(await verifiedLog(first, gameId))).toEqual(OPENING.slice(0, 2));
  });

  test('a refused move does not use up its key', async () => {
    const { gameId, first } = await arena.startGame();
    expect(await outcomeOf(first.move({ gameId, ply: 1, move: '1-32' }, KEY))).toBe('illegal_move');
    expect(await first.move({ gameId, ply: 1, move: '11-15' }, KEY)).toMatchObject({ ply: 1 });
  });

  test('copies of a move that arrive together are played once, and all answered', async () => {
    const { gameId, first } = await arena.startGame();
    const copies = FACES.flatMap((face) =>
      arena.system.urls.map((url) => arena.connect({ face, url, session: first.session })),
    );
    const answers = await Promise.all(
      copies.map((copy) => copy.move({ gameId, ply: 1, move: '11-15' }, KEY)),
    );
    expect(answers.map(({ seq }) => seq)).toEqual(copies.map(() => 2));
    expect(movesIn(await verifiedLog(first, gameId))).toEqual(['11-15']);
  });

  test('of different moves for one ply, exactly one is played', async () => {
    const { gameId, first } = await arena.startGame();
    const { legalMoves } = await first.getGame({ gameId });
    const outcomes = await Promise.all(
      legalMoves.map((move) => outcomeOf(first.move({ gameId, ply: 1, move }))),
    );
    expect(outcomes.toSorted()).toEqual(['accepted', ...Array(6).fill('wrong_ply')]);
    const played = legalMoves[outcomes.indexOf('accepted')];
    expect(movesIn(await verifiedLog(first, gameId))).toEqual([played]);
  });

  const ENDINGS = {
    'first resigns': ({ gameId, first }) => first.resign({ gameId }),
    'second resigns': ({ gameId, second }) => second.resign({ gameId }),
    'the draw is accepted': ({ gameId, second }, offerSeq) =>
      second.answerDraw({ gameId, offerSeq, accept: true }),
    'a position repeats': ({ gameId, second }) => second.move({ gameId, ply: 8, move: 'i10-i11' }),
  };
  const names = Object.keys(ENDINGS);
  const pairs = names.flatMap((one) =>
    names.flatMap((other) => (one === other ? [] : [[one, other]])),
  );

  test.concurrent.each(pairs)('a game ends once when %s as %s', async (...racers) => {
    const table = await arena.startGame({ variant: 'co-toan' });
    const { gameId, first } = table;
    await play(table, ['a1-a2', 'i11-i10', 'a2-a1', 'i10-i11', 'a1-a2', 'i11-i10', 'a2-a1']);
    const offer = await first.offerDraw({ gameId, ply: 7 });

    const outcomes = await Promise.all(
      racers.map((name) => outcomeOf(ENDINGS[name](table, offer.seq))),
    );
    expect(outcomes.toSorted()).toEqual(['accepted', 'game_over']);
    const log = await verifiedLog(first, gameId);
    expect(ofType(log, 'GameEnded')).toEqual([log.at(-1)]);
  });
}
