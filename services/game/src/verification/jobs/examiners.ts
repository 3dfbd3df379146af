import { availableParallelism } from 'node:os';
import type { PublicKey } from '@crownhead/contracts';
import { Piscina } from 'piscina';
import type { Examiners } from '../inspection/inspection.js';
import examineAll, { type Examination } from './examiner.js';

/** More would only wait for the one thread that reads the journal. */
const MOST_THREADS = 4;
/** Room for a batch of games to die young, which spares copying it. */
export const YOUNG_GENERATION_MB = 96;

export interface ClosingExaminers extends Examiners {
  close(): Promise<void>;
}

/** For one game, a thread would take longer to start than the replay does. */
export const inThisThread = (keys: readonly PublicKey[]): ClosingExaminers => ({
  width: 1,
  examine: async (games) => examineAll({ games, keys }),
  close: async () => {},
});

/** Replaying is two thirds of the work of a range, and each game's stands alone. */
export function onThreads(keys: readonly PublicKey[]): ClosingExaminers {
  const threads = Math.min(MOST_THREADS, availableParallelism());
  const pool = new Piscina<Examination, ReturnType<typeof examineAll>>({
    // The build puts the examiner's own bundle beside this one.
    filename: new URL('examiner-worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
  // A thread's failure also rejects the batch that it had, which fails the job.
  pool.on('error', () => {});
  return {
    // One batch in work and one waiting, for each thread.
    width: 2 * threads,
    examine: (games) => pool.run({ games, keys }),
    close: () => pool.destroy(),
  };
}
