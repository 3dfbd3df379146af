import { runSystem, type RunningSystem, type SystemOptions } from '@crownhead/launcher';
import { mode, startContainersIfPossible } from './servers.js';

export type System = RunningSystem;

/** The built command, as a user runs it. A cluster runs with `--copies 2`. */
export async function startSystem({
  copies = 2,
  ...options
}: Omit<SystemOptions, 'mode' | 'servers'> = {}): Promise<System> {
  const containers = await startContainersIfPossible();
  try {
    const system = await runSystem({ ...options, mode, copies, servers: containers?.servers });
    return { ...system, stop: () => system.stop().finally(containers?.stop) };
  } catch (error) {
    await containers?.stop();
    throw error;
  }
}
