import { monitorEventLoopDelay } from 'node:perf_hooks';
import { useArena } from '../support/arena.js';
import { signIn, useProvider } from '../support/sign-in.js';
import { chanceOf } from './chance.js';
import { startCrowd } from './crowd.js';
import { FAULTS } from './kinds/index.js';
import { useMischief } from './mischief.js';

const CROWD = { games: 60, rated: 24, idle: 2, computer: 2, plies: [6, 50], signIn };

/** A system to break, for the tests of a spec file. `options` may be filled in by an earlier hook. */
export function useStage({ seed = 1, options = {}, provider = useProvider() } = {}) {
  const mischief = useMischief();
  beforeAll(() => {
    // The whole crowd comes from one address.
    options.env = { ...provider.env, ...mischief.env, CROWNHEAD_RATE_LIMITS: 'off' };
  });
  const arena = useArena(options);

  const startedAt = performance.now();
  const stage = {
    ...{ arena, mischief, system: undefined, crowd: undefined },
    /** `{ name, round, from, to }` for each fault that has struck and been mended. */
    strikes: [],
    /** Players whose own process is starved are late by no fault of the product's. */
    crowdStallMs: 0,
    seconds: () => Math.round((performance.now() - startedAt) / 1_000),

    /** Deals the faults at once, and waits until all are mended and every game has gone on. */
    async strike(round) {
      const number = stage.strikes.length;
      process.stdout.write(`${stage.seconds()} s: ${round.join('; ')}\n`);
      const delays = monitorEventLoopDelay();
      delays.enable();
      const outcomes = await Promise.allSettled(
        round.map(async (name) => {
          const from = Date.now();
          await FAULTS[name].deal(stage, chanceOf(seed, number, name));
          await stage.crowd.playsOn(1);
          stage.strikes.push({ name, round, from, to: Date.now() });
        }),
      );
      delays.disable();
      stage.crowdStallMs = Math.max(stage.crowdStallMs, Math.round(delays.max / 1e6));
      const failed = outcomes.findIndex(({ status }) => status === 'rejected');
      if (failed >= 0)
        throw new Error(`No recovery from ${round[failed]}`, { cause: outcomes[failed].reason });
      return stage.strikes.slice(number);
    },
  };
  beforeAll(async () => {
    stage.system = arena.system;
    stage.crowd = await startCrowd(arena, { ...CROWD, seed });
  }, 240_000);
  return stage;
}
