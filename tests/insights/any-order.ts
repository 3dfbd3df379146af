/* eslint-disable @nx/enforce-module-boundaries -- it feeds parts of the service directly */
import { Database, migrate, sql } from '@crownhead/db';
import { projectFile } from '@crownhead/launcher';
import {
  CHEATS,
  gamesOf,
  HONEST,
} from '../../services/analytics/src/insights/fair-play/people.fixture.js';
import { readSignals } from '../../services/analytics/src/insights/fair-play/reads.js';
import { review } from '../../services/analytics/src/insights/fair-play/review.js';
import {
  dice,
  finished,
  MINUTE,
  NEW_YEAR,
} from '../../services/analytics/src/insights/games.fixture.js';
import { insightParts } from '../../services/analytics/src/insights/parts.js';

const KINDS = Object.values(CHEATS).map(([kind]) => kind);
const lives = [...Object.values(CHEATS).map(([, life]) => life), ...Object.values(HONEST)];
const careers = lives.flatMap((life, index) => gamesOf(life, index, `p${index}`));
/** Six quick losses, and in their midst a win, which may be the last to come. */
const brokenRun = [...'LLLWLLL'].map((letter, index) =>
  finished('unlucky', `rival-${index}`, {
    endedAt: NEW_YEAR + index * MINUTE,
    ...(letter === 'W' ? { line: Array(30).fill('1-5') } : { winner: 'second' }),
  }),
);
const [win] = brokenRun.splice(3, 1);

/** Made-up games go into a database of their own, so that the shared history stays true. */
export function anyOrder(arena) {
  test.concurrent('signals and openings are the same however the games come', async () => {
    await arena.query('CREATE DATABASE insights');
    const url = Object.assign(new URL(arena.system.databaseUrl), { pathname: 'insights' }).href;
    await migrate(url, projectFile('prisma/migrations'));
    const db = new Database(url);

    async function commit(finished, voided = []) {
      for (const part of insightParts)
        for (const write of await part.writes(db, { finished, voided })) await db.query(write);
      await review(db);
    }
    const state = async () => ({
      signals: await readSignals(db, sql`true`, 100),
      openings: await db.query(sql`SELECT * FROM analytics.opening_moves ORDER BY 1, 2, 3, 4, 5`),
    });

    try {
      const voided = careers.slice(0, 10);
      await commit([...careers, ...brokenRun, win], voided);
      const atOnce = await state();
      const kindsOf = (playerId) =>
        atOnce.signals
          .filter(({ players }) => players.some(({ id }) => id === playerId))
          .map(({ kind }) => kind);
      expect(lives.map((_, index) => kindsOf(`p${index}`))).toEqual(
        lives.map((_, index) => (KINDS[index] ? [KINDS[index]] : [])),
      );
      const [even] = atOnce.signals.find(({ kind }) => kind === 'even_timing').evidence;
      expect(even.timing.evenMoves).toBe(even.timing.timedMoves);

      await db.pool.query(`TRUNCATE ${insightParts.flatMap(({ tables }) => tables).join()}`);
      // Two copies of the service, each with games in no order.
      const waiting = dice(1).shuffled([...careers, ...brokenRun]);
      const copy = async () => {
        while (waiting.length > 0) await commit(waiting.splice(0, 30));
      };
      await Promise.all([copy(), copy()]);
      expect((await state()).signals).toHaveLength(atOnce.signals.length + 1);
      await commit([win], voided);
      expect(await state()).toEqual(atOnce);
    } finally {
      await db.close();
    }
  });
}
