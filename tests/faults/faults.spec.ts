import { presenceHeals } from '../streams/healing.js';
import { useArena } from '../support/arena.js';
import { signIn, useProvider } from '../support/sign-in.js';
import { checkPromises } from './checker.js';
import { startCrowd } from './crowd.js';
import { harness } from './harness.js';

const arena = useArena({ env: { ...useProvider().env, CROWNHEAD_RATE_LIMITS: 'off' } });

test('a crowd survives kill -9 of the game service', async () => {
  const crowd = await startCrowd(arena, {
    games: 20,
    rated: 8,
    idle: 1,
    computer: 1,
    plies: [4, 20],
    signIn,
  });
  await crowd.clocksRun();
  await arena.system.kill('game');
  await crowd.playsOn(4);
  process.stdout.write(JSON.stringify(await checkPromises(arena, crowd)));
}, 240_000);

describe('presence', () => presenceHeals(arena));
describe('the faults themselves', () => harness(arena));
