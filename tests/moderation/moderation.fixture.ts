import { randomUUID } from 'node:crypto';
import { adminEvent } from '@crownhead/contracts';
import { waitUntil } from '@crownhead/launcher';
import { idOf } from '../accounts/accounts.fixture.js';
import { readTopic } from '../support/topics.js';

/** One that no other nickname or note has. */
export const newWord = () => `w${randomUUID().slice(0, 8)}`;

export async function newAdmin(arena, options) {
  const client = await arena.guest(options);
  await arena.operator().grantRole({ playerId: idOf(client), role: 'admin' });
  await client.refreshTokens({ refreshToken: client.session.refreshToken });
  return client;
}

/** Waits for `count` records of `admin.events` on a subject, and gives all that there are. */
export async function actionsOn(arena, subject, count) {
  const actions = new Map();
  await waitUntil(`${count} actions on ${subject}`, async () => {
    for (const record of await readTopic(arena, 'admin.events')) {
      if (record.subject !== subject) continue;
      expect(adminEvent.parse(record)).toEqual(record);
      actions.set(record.id, [record.type, record.actor, record.detail]);
    }
    return actions.size >= count;
  });
  return [...actions.values()];
}
