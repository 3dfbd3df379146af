import { Command } from 'commander';
import { getEachMessage, sendMessage } from 'execa';
import { ROLES } from './roles.js';

type Actor = Record<string, (...args: unknown[]) => unknown>;

/** The first message names a role and makes it. Each later one calls a method. A failure ends it. */
async function obey(): Promise<void> {
  let actor: Actor | undefined;
  for await (const message of getEachMessage()) {
    const [name, args] = message as [string, unknown[]];
    if (actor) await sendMessage([await actor[name]?.(...args)]);
    else actor = Reflect.construct(ROLES[name as keyof typeof ROLES], args) as Actor;
  }
  process.exit();
}

export const generatorCommand = new Command('generator').action(obey);
