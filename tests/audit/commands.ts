import { outcomeOf, play } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { auditCommand, until } from './audit.fixture.js';

export function commands(arena) {
  const audit = (...args) => auditCommand(arena, ...args);

  test.concurrent('`crownhead audit` ends, voids and explains a game', async () => {
    const table = await arena.startGame();
    const { gameId, first } = table;
    const { seq, fen } = await play(table, OPENING.slice(0, 2));
    await outcomeOf(first.move({ gameId, ply: 3, move: '1-32' }));
    await until(
      'the refusal',
      () => arena.operator().listGameIncidents({ gameId }),
      ({ items }) => items.length > 0,
    );

    const [ended, position, incidents] = await Promise.all([
      audit('end', gameId, 'draw', '--reason=platform_fault'),
      audit('position', gameId, String(seq)),
      audit('incidents', gameId),
    ]);
    expect(ended).toBe(`${gameId} is finished (a draw, adjudication)`);
    expect(position).toContain(fen);
    expect(incidents).toMatch(/first +against_rules +illegal_move +3/);

    const [voided, timeline, dispute] = await Promise.all([
      audit('void', gameId, '--reason=mistake', '--note=Ended in error', '--json'),
      audit('timeline', gameId),
      audit('dispute', gameId),
    ]);
    expect(JSON.parse(voided)).toMatchObject({ id: gameId, status: 'voided' });
    expect(timeline).toMatch(/Z +second +\d.*300\.000 \+3p 30\.000 +White played 23-19\./);
    expect(timeline).toContain('An admin ended the game as a draw (platform_fault).');
    expect(dispute).toMatch(/^no_time_loss: /);
  });
}
