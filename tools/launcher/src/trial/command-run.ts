import { spawn } from 'node:child_process';
import { commandFile } from '../locations.js';
import { GAME_NODE_FLAGS } from '../node-flags.js';
import { endProcess } from '../processes/end-process.js';
import { waitUntil } from '../wait-until.js';

const READY_LINE = 'Crownhead is ready at';
const READY_TIMEOUT_MS = 300_000;
const STOP_GRACE_MS = 60_000;

export interface CommandRun {
  pid: number;
  /** Both streams, so far. */
  output(): string;
  /** The exit code, or the signal that ended it. */
  exited: Promise<number | string>;
  /** Rejects, with the output, if the command ends first. */
  ready(): Promise<void>;
  stop(signal?: NodeJS.Signals): Promise<number | string>;
}

/**
 * The caller's own settings must not steer a trial, least of all to a real database. Jest's NODE_ENV
 * would change how libraries behave.
 */
function neutralEnvironment(): NodeJS.ProcessEnv {
  const steering =
    /^((CROWNHEAD|GOOGLE_CLIENT|KAFKA|REDIS)_.*|DATABASE_URL(_FILE)?|PUBLIC_URL|NODE_ENV)$/;
  return Object.fromEntries(Object.entries(process.env).filter(([key]) => !steering.test(key)));
}

/** Runs the built `crownhead` command, as the npm scripts do. */
export function runCommand(
  args: string[],
  env: NodeJS.ProcessEnv = {},
  { file = commandFile(), detached = false } = {},
): CommandRun {
  const flags = args[0] === 'start' ? GAME_NODE_FLAGS : [];
  const child = spawn(process.execPath, [...flags, file, ...args], {
    env: { ...neutralEnvironment(), ...env },
    detached,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const { pid } = child;
  if (!pid) throw new Error(`Could not run ${process.execPath}.`);
  let output = '';
  let hasEnded = false;
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  const onAbruptExit = () => child.kill();
  process.on('exit', onAbruptExit);
  const exited = new Promise<number | string>((resolve) =>
    child.once('close', (code, signal) => {
      hasEnded = true;
      process.off('exit', onAbruptExit);
      resolve(code ?? String(signal));
    }),
  );

  function isReady(): boolean {
    if (hasEnded) throw new Error(`crownhead ${args[0]} ended before it was ready:\n${output}`);
    return output.includes(READY_LINE);
  }
  return {
    pid,
    exited,
    output: () => output,
    ready: () => waitUntil(`crownhead ${args[0]} to be ready`, isReady, READY_TIMEOUT_MS),
    async stop(signal = 'SIGTERM') {
      await endProcess(pid, { signal, graceMs: STOP_GRACE_MS }, () => hasEnded);
      return exited;
    },
  };
}
