import { correctionReason } from '@crownhead/contracts';
import { admin, idOf } from '../accounts/accounts.fixture.js';
import { newWord } from './moderation.fixture.js';

export function commands(arena) {
  async function run(...args) {
    const { exit, output } = await admin(arena, ...args);
    expect({ exit, output }).toMatchObject({ exit: 0 });
    return output;
  }

  test.concurrent('the commands find, ban, unban and erase a player', async () => {
    const word = newWord();
    const id = idOf(await arena.guest({ nickname: `Bình ${word}` }));
    const line = await run('ban', id, '--reason=abuse', '--note=Rude.');
    expect(line).toMatch(`${id} (Bình ${word}): guest, joined `);
    expect(line).toMatch('; banned for abuse by operator at ');
    const [found, shown, listed, data] = await Promise.all([
      run('find', 'binh', word),
      run('show', id, '--json'),
      run('bans'),
      run('player-data', id),
    ]);
    expect(found).toBe(line);
    expect(JSON.parse(shown)).toEqual(await arena.operator().getPlayerAccount({ playerId: id }));
    expect(listed.split('\n')).toContain(line);
    expect(JSON.parse(data)).toMatchObject({ account: { id }, notes: [{ text: 'Rude.' }] });
    expect(await run('erase-player', id, '--for-good')).toMatch(`${id} was erased at `);
    expect(await run('unban', id, '--reason=mistake')).toMatch(/: erased, .*; not banned$/);
  });

  test.concurrent('the commands keep notes, whose text cannot steer a terminal', async () => {
    const id = idOf(await arena.guest());
    const [added, refused] = await Promise.all([
      run('note', 'add', id, 'one\r\ntwo\r\u202Ethree', '--json'),
      admin(arena, 'ban', id, '--reason=spite'),
    ]);
    const note = JSON.parse(added);
    expect((await run('note', 'list', id)).split('\n')).toEqual([
      `${note.id} by operator at ${note.createdAt}`,
      '  one',
      '  two\\u000d\\u202ethree',
    ]);
    expect(await run('note', 'erase', note.id)).toBe(`${note.id} is erased`);
    expect(refused).toEqual({
      exit: 1,
      output: expect.stringContaining(correctionReason.options.join(', ')),
    });
  });
}
