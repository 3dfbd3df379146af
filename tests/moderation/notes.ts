import { randomUUID } from 'node:crypto';
import { NOTE_LENGTH } from '@crownhead/contracts';
import { idOf } from '../accounts/accounts.fixture.js';
import { readAll } from '../audit/audit.fixture.js';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import { readTopic } from '../support/topics.js';
import { actionsOn, newWord } from './moderation.fixture.js';

const AWKWARD = `<b>Bình</b> said "'; DROP TABLE notes; --\n\t=1+1 \\ 🐉`;

export function notes(arena) {
  test.concurrent.each(FACES)(
    'over %s, notes on a game are added, listed and erased',
    async (face) => {
      const [{ gameId: subject, first }, operator] = [
        await arena.startGame(),
        arena.operator(face),
      ];
      await first.resign({ gameId: subject });
      const [secret, options] = [newWord(), { idempotencyKey: randomUUID() }];
      const add = (text, given) => operator.addNote({ subject, text }, given);
      const [note, repeat] = await Promise.all([add(secret, options), add(secret, options)]);
      expect([note, repeat]).toMatchObject([{ subject, text: secret, author: 'operator' }, note]);
      expect(await outcomeOf(add('Another.', options))).toBe('idempotency_key_reused');
      const others = [await add(AWKWARD), await add('ộ'.repeat(NOTE_LENGTH))];
      expect(others[0].text).toBe(AWKWARD);

      const listed = await readAll(operator.listNotes, { subject, limit: 2 });
      const times = listed.map(({ createdAt }) => createdAt);
      expect(times).toEqual(times.toSorted().toReversed());
      expect(listed).toHaveLength(3);
      expect(listed).toEqual(expect.arrayContaining([note, ...others]));

      const erase = () => operator.eraseNote({ noteId: note.id });
      expect(await Promise.all([erase(), erase()])).toEqual([{ id: note.id }, { id: note.id }]);
      expect(await outcomeOf(add(secret, options))).toBe('idempotency_key_reused');
      expect((await operator.listNotes({ subject })).items).toEqual(
        listed.filter(({ id }) => id !== note.id),
      );
      expect(await actionsOn(arena, subject, 4)).toEqual([
        ...[note, ...others].map(({ id }) => ['NoteAdded', 'operator', id]),
        ['NoteErased', 'operator', note.id],
      ]);
      const kept = [
        await arena.query('SELECT * FROM auth.notes'),
        await readTopic(arena, 'admin.events'),
      ];
      expect(JSON.stringify(kept) + arena.system.logs()).not.toContain(secret);
    },
  );

  test.concurrent('notes on a player are in their data, and go with their account', async () => {
    const [player, operator] = [await arena.guest(), arena.operator()];
    const subject = idOf(player);
    const { text, createdAt } = await operator.addNote({ subject, text: 'Warned once.' });
    const withdrawn = await operator.addNote({ subject, text: 'Wrong player.' });
    await operator.eraseNote({ noteId: withdrawn.id });
    const { ban, notes } = await player.getAccountData();
    expect({ ban, notes }).toEqual({ ban: null, notes: [{ text, createdAt }] });

    await player.eraseAccount({ playerId: subject });
    expect(await arena.query('SELECT FROM auth.notes WHERE subject = $1', [subject])).toEqual([]);
    expect(await outcomeOf(operator.addNote({ subject, text }))).toBe('player_not_found');
  });

  test.concurrent(
    'a bad note or cursor is refused, and a ban with a bad note is not made',
    async () => {
      const [subject, operator] = [idOf(await arena.guest()), arena.operator()];
      const add = (input) => outcomeOf(operator.addNote({ subject, text: 'Fine.', ...input }));
      for (const text of [' \n', 'a\0b', '\u001b[2J', '\ud800', 'a'.repeat(NOTE_LENGTH + 1)]) {
        expect(await add({ text })).toBe('invalid_request');
        const ban = operator.banPlayer({ playerId: subject, reason: 'other', note: text });
        expect(await outcomeOf(ban)).toBe('invalid_request');
      }
      expect(await operator.getPlayerAccount({ playerId: subject })).toMatchObject({ ban: null });
      for (const unknown of ['nobody', 'g0-short'])
        expect(await add({ subject: unknown })).toBe('player_not_found');
      for (const cursor of ['x', 'x.y', '\0.2027-01-01T00:00:00Z', 'x.0000-01-01T00:00:00Z'])
        for (const page of [
          () => operator.listNotes({ subject, cursor }),
          () => operator.listBannedPlayers({ cursor }),
          () => operator.searchPlayers({ query: 'an', cursor }),
        ])
          expect(await outcomeOf(page())).toBe('invalid_request');
    },
  );
}
