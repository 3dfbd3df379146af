import { runSystem, type RunningSystem, type SystemOptions } from '@crownhead/launcher';
import { mode, startContainersIfPossible } from './servers.js';

export type System = RunningSystem;

/** The built command, as a user runs it. A cluster runs with `--copies 2`. */
export async function startSystem({
  env,
  copies = 2,
}: Pick<SystemOptions, 'env' | 'copies'> = {}): Promise<System> {
  const containers = await startContainersIfPossible();
  try {
    const system = await runSystem({ mode, copies, env, servers: containers?.servers });
    return { ...system, stop: () => system.stop().finally(containers?.stop) };
  } catch (error) {
    await containers?.stop();
    throw error;
  }
}
