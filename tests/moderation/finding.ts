import { idOf } from '../accounts/accounts.fixture.js';
import { readAll } from '../audit/audit.fixture.js';
import { FACES } from '../support/arena.js';
import { signIn } from '../support/sign-in.js';
import { newWord } from './moderation.fixture.js';

export function finding(arena) {
  async function namesFor(query, face) {
    const found = await readAll(arena.operator(face).searchPlayers, { query, limit: 1 });
    return found.map(({ nickname }) => nickname);
  }

  test.concurrent.each(FACES)(
    'over %s, a search finds each player once, at any word',
    async (face) => {
      const word = `${newWord()}Bình`;
      const names = [`Đỗ ${word}`, word.toUpperCase(), `${word} An ${word} Chi`, `${word}2`];
      for (const nickname of [...names, `x${word}`]) await arena.guest({ nickname });
      const query = word.replace('Bình', 'binh');
      const found = await namesFor(query, face);
      expect([found.slice(0, 2).toSorted(), ...found.slice(2)]).toEqual([
        names.slice(0, 2).toSorted(),
        ...names.slice(2),
      ]);
      expect(await namesFor(`do ${query}`, face)).toEqual([names[0]]);
      expect(await namesFor(`${query}%`, face)).toEqual([]);
    },
  );

  test.concurrent('an id comes before those who have it as their nickname', async () => {
    const playerId = idOf(await arena.guest({ nickname: 'Real' }));
    await arena.guest({ nickname: playerId });
    expect(await namesFor(playerId)).toEqual(['Real', playerId]);
  });

  test.concurrent('a search follows a sign-in, a new nickname and an erasure', async () => {
    const [before, after] = [newWord(), newWord()];
    const both = async () => [...(await namesFor(before)), ...(await namesFor(after))];
    const member = await signIn(arena, { nickname: before });
    const playerId = idOf(member);
    expect(await both()).toEqual([before]);
    await member.changeNickname({ nickname: after });
    expect(await both()).toEqual([after]);
    await member.eraseAccount({ playerId });
    expect(await both()).toEqual([]);
    expect(await namesFor(playerId)).toEqual([null]);
  });
}
