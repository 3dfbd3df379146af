import { runCommand, waitUntil } from '@crownhead/launcher';
import { outcomeOf } from '../support/games.js';
import { readTopic } from '../support/topics.js';

export const idOf = (client) => client.session.player.id;

/** Runs `crownhead admin …` on the arena's data folder. */
export async function admin(arena, ...args) {
  const run = runCommand(['admin', ...args, `--data=${arena.system.dataDir}`]);
  return { exit: await run.exited, output: run.output().trim() };
}

/** Sends this token or API key as it is, and never renews it. */
export const bearing = (arena, token, { face, ...options } = {}) =>
  arena.connect({
    face,
    ...options,
    ...(face === 'GraphQL' ? { session: { token } } : { apiKey: token }),
  });

/** Waits until every gateway gives this outcome for a request with the token. */
export async function untilEverywhere(
  arena,
  token,
  outcome,
  ask = (client) => client.listVariants(),
) {
  for (const url of arena.system.urls) {
    const client = bearing(arena, token, { url, face: 'GraphQL' });
    await waitUntil(`${outcome} at ${url}`, async () => (await outcomeOf(ask(client))) === outcome);
  }
}

/** Waits for a player's first `count` records of `auth.events`. */
export async function eventsOf(arena, playerId, count) {
  const events = [];
  await waitUntil(`${count} events of ${playerId}`, async () => {
    for (const event of await readTopic(arena, 'auth.events'))
      if (event.playerId === playerId) events[event.seq - 1] = event;
    return events.filter(Boolean).length >= count;
  });
  return events;
}
