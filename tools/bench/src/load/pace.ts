import { setTimeout as sleep } from 'node:timers/promises';

export interface Pace {
  /** A second. */
  readonly rate: number;
  readonly seconds: number;
}

/** An open loop: each act is due by the clock, whatever has become of those before it. */
export async function atPace({ rate, seconds }: Pace, act: (dueAt: number) => void): Promise<void> {
  const startedAt = performance.now();
  for (let index = 0; index < rate * seconds; index++) {
    const dueAt = startedAt + (1_000 * index) / rate;
    while (performance.now() < dueAt) await sleep(dueAt - performance.now());
    act(dueAt);
  }
}

const LANES = 50;

/** Makes many things, a few at a time. */
export async function makeMany<Made>(
  count: number,
  make: (index: number) => Promise<Made>,
): Promise<Made[]> {
  const made: Made[] = [];
  let begun = 0;
  const makeInTurn = async () => {
    for (let index = begun++; index < count; index = begun++) made[index] = await make(index);
  };
  await Promise.all(Array.from({ length: LANES }, makeInTurn));
  return made;
}
