import { spawn, type StdioOptions } from 'node:child_process';
import { closeSync, fstatSync, openSync, readFileSync, rmSync } from 'node:fs';
import type { DataFolder } from '../folder/data-folder.js';
import { logFile, pidFile } from '../folder/layout.js';
import { rotateIfLarge } from '../folder/log-rotation.js';
import { recordChild } from '../folder/process-records.js';
import { askToEnd, endProcess, type Ending } from './end-process.js';
import { sendSignal } from './identity.js';

export interface Program {
  /** Names its pid file and its log. */
  name: string;
  /** Services are stopped before the servers that they write to. */
  role: 'service' | 'server';
  command: string;
  args: string[];
  ending: Ending;
  /** How the next start ends it if its launcher was killed. By default it is killed too. */
  orphanEnding?: Ending;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  account?: { uid: number; gid: number };
  /** A folder that it receives open, as descriptor 3. */
  openFolder?: string;
}

export interface Exit {
  succeeded: boolean;
  /** Such as "exit code 1" or "SIGKILL". */
  cause: string;
  /** One line for the user, with the last that the program logged. */
  explain(): string;
}

export interface Child {
  role: Program['role'];
  exited: Promise<Exit>;
  thaw(): void;
  askToStop(): void;
  stop(): Promise<void>;
}

const ROTATE_CHECK_MS = 2_000;

/** A service's line is JSON, whose last field is its message. */
const inWords = (line: string) => /"msg":"(.*)"}$/.exec(line)?.[1] ?? line;

function lastComplaint(log: string, from: number): string {
  const all = readFileSync(log);
  const wasRotated = all.length < from;
  const lines = all
    .subarray(wasRotated ? 0 : from)
    .toString()
    .trim()
    .split('\n');
  const complaint = lines.findLast(
    (line) => /error|fatal|exception/i.test(line) && /^\S/.test(line),
  );
  return inWords(complaint ?? lines.at(-1) ?? '').slice(0, 300);
}

/** Starts a program in a session of its own, so that Ctrl-C reaches it only through its launcher. */
export function launch(folder: DataFolder, program: Program): Child {
  folder.closing.throwIfAborted();
  const { name, role, command, args, cwd, env, account, ending } = program;
  const log = logFile(folder.path, name);
  rotateIfLarge(log);
  const rotation = setInterval(rotateIfLarge, ROTATE_CHECK_MS, log).unref();
  const output = openSync(log, 'a', 0o600);
  const logStart = fstatSync(output).size;
  const opened = program.openFolder ? [openSync(program.openFolder, 'r')] : [];
  const stdio: StdioOptions = ['ignore', output, output, ...opened];
  const spawned = spawn(command, args, { cwd, env, stdio, detached: true, ...account });
  for (const descriptor of [output, ...opened]) closeSync(descriptor);

  const { pid } = spawned;
  const forget = pid ? recordChild(folder.path, pid, program.orphanEnding) : undefined;
  if (pid) folder.writePid(name, pid);
  let hasEnded = false;
  const whileRunning = <T>(act: (group: number) => T) => (pid && !hasEnded ? act(-pid) : undefined);

  const exited = new Promise<Exit>((resolve) => {
    const end = (succeeded: boolean, cause: string) => {
      hasEnded = true;
      clearInterval(rotation);
      forget?.();
      rmSync(pidFile(folder.path, name), { force: true });
      folder.children.delete(child);
      const explain = () =>
        `${name} ended (${cause}): ${lastComplaint(log, logStart)} (see ${log})`;
      resolve({ succeeded, cause, explain });
    };
    spawned.once('error', (error) => end(false, error.message));
    spawned.once('exit', (code, signal) => end(code === 0, signal ?? `exit code ${code}`));
  });
  const child: Child = {
    role,
    exited,
    thaw: () => whileRunning((group) => sendSignal(group, 'SIGCONT')),
    askToStop: () => whileRunning((group) => askToEnd(group, ending)),
    stop: async () => whileRunning((group) => endProcess(group, ending, () => hasEnded)),
  };
  folder.children.add(child);
  return child;
}

/** Runs a step that prepares a server. */
export async function runToEnd(
  folder: DataFolder,
  step: Omit<Program, 'role' | 'ending'>,
): Promise<void> {
  const ending: Ending = { signal: 'SIGTERM', graceMs: 2000 };
  const exit = await launch(folder, { ...step, role: 'server', ending }).exited;
  if (!exit.succeeded) throw new Error(exit.explain());
}
