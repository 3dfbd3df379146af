import { execaNode } from 'execa';
import type { Defer } from '../clean-up.js';
import type { ROLES } from './roles.js';

type Roles = typeof ROLES;
type Method = (...args: never[]) => unknown;

/** Calls a method in the generator's process. One call at a time. */
export type Generator<Actor> = <Name extends keyof Actor & string>(
  name: Name,
  ...args: Parameters<Extract<Actor[Name], Method>>
) => Promise<Awaited<ReturnType<Extract<Actor[Name], Method>>>>;

/** Puts load in a process of its own, which has its own event loop and its own limit of open files. */
export async function startGenerator<Role extends keyof Roles>(
  defer: Defer,
  role: Role,
  ...settings: ConstructorParameters<Roles[Role]>
): Promise<Generator<InstanceType<Roles[Role]>>> {
  // This code runs from its bundle in dist/.
  const child = execaNode(import.meta.filename, ['generator'], {
    ipc: true,
    stdout: 'ignore',
    stderr: 'inherit',
    reject: false,
  });
  defer(async () => {
    child.kill('SIGKILL');
    await child;
  });
  await child.sendMessage([role, settings]);
  return async (name, ...args) => {
    const [answer] = await Promise.all([
      child.getOneMessage(),
      child.sendMessage([name, args]),
    ]).catch((cause: unknown) => {
      throw new Error(`A generator ended in ${role}.${name}.`, { cause });
    });
    return (answer as [never])[0];
  };
}
