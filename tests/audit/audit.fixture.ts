import { runCommand, waitUntil } from '@crownhead/launcher';
import { follow, play } from '../support/games.js';
import { OPENING } from '../support/lines.js';

export const TWO_SHORT_PERIODS = { kind: 'byoyomi', mainMs: 0, periods: 2, periodMs: 1_000 };

/** The move that is due once the clock runs. */
export const DUE = { ply: 3, move: OPENING[2] };

/** Gives the first answer of `read` that `isIt` takes. */
export async function until(what, read, isIt) {
  let answer;
  await waitUntil(what, async () => isIt((answer = await read())));
  return answer;
}

/** The items of every page of a list. */
export async function readAll(list, input) {
  const all = [];
  for (let cursor; cursor !== null;) {
    const page = await list({ ...input, cursor });
    expect(page.items.length).toBeLessThanOrEqual(input.limit);
    all.push(...page.items);
    cursor = page.nextCursor;
  }
  return all;
}

/** Runs `crownhead audit …`, which must succeed, and gives what it printed. */
export async function auditCommand(arena, ...args) {
  const run = runCommand(['audit', ...args, `--data=${arena.system.dataDir}`]);
  expect([await run.exited, run.output()]).toEqual([0, expect.any(String)]);
  return run.output().trim();
}

/**
 * A game that the first side loses on time. `prepare` runs before any clock does, and gives what to
 * try once one runs. That try must give true, and end before the flag, or another game is played.
 */
export async function lostOnTime(arena, prepare = undefined) {
  for (let tries = 0; tries < 10; tries++) {
    const table = await arena.startGame({ timeControl: TWO_SHORT_PERIODS });
    const { gameId, second } = table;
    await play(table, OPENING.slice(0, 1));
    const attempt = await prepare?.(table);
    const { clock } = await play(table, OPENING.slice(1, 2), 2);
    if ((attempt && !(await attempt())) || Date.now() >= Date.parse(clock.deadline)) continue;
    await follow(second, gameId).upToEnd(60_000);
    return table;
  }
  throw new Error('No try was made in time');
}

/** A refusal reaches the record a moment after its answer. */
export const disputeWith = (admin, gameId, kind) =>
  until(
    `${kind} in the record of ${gameId}`,
    () => admin.getTimeDispute({ gameId }),
    ({ evidence }) => evidence.some((incident) => incident.kind === kind),
  );
