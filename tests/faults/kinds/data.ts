import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { readTopic } from '../../support/topics.js';
import { insist } from './probes.js';

const GAME_TOPICS = ['game.commands', 'game.events', 'game.lifecycle'];

export const DATA_FAULTS = {
  'FLUSHALL of Redis': {
    uses: ['redis'],
    async deal({ system, crowd }) {
      const redis = new Redis(system.redisUrl);
      try {
        await crowd.until('something to flush', async () => (await redis.dbsize()) > 0);
        const [, [, left]] = await redis.multi().flushall().dbsize().exec();
        expect(left).toBe(0);
      } finally {
        redis.disconnect();
      }
    },
  },

  'an unreadable record': {
    uses: [],
    async deal({ arena }, chance) {
      const value = `unreadable ${randomUUID()}`;
      // An outbox is the one way to the log that both ways of running have.
      await insist('an outbox', () =>
        arena.query(
          'INSERT INTO matchmaking.outbox (topic, partition, records) SELECT unnest($1::text[]), $2, $3',
          [GAME_TOPICS, chance.between('partition', 0, 3), `key ${value}`],
        ),
      );
      await insist('the dead letters', async () => {
        const letters = await readTopic(arena, 'dead.letters');
        const topics = letters.filter((letter) => letter.value === value).map(({ topic }) => topic);
        expect(new Set(topics)).toEqual(new Set(GAME_TOPICS));
      });
    },
  },
};
