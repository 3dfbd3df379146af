import { randomInt, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readIfPresent, replaceFile } from '../files.js';
import { endProcess, type Ending } from '../processes/end-process.js';
import { startOf } from '../processes/identity.js';
import { runDir } from './layout.js';

// A record counts for exactly as long as its process exists. No heartbeat is involved, so a killed
// owner frees the folder at once, and a slow or stopped one keeps it.
interface ProcessRecord {
  pid: number;
  start: string | undefined;
  /** Records that were copied along with a folder say nothing about the copy. */
  folderId: string;
  ending?: Ending;
}
type Shelf = 'owners' | 'children';

const LOCK_ATTEMPTS = 6;
const KILL: Ending = { signal: 'SIGKILL', graceMs: 0 };

function idOf(folder: string): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  return `${dev}:${ino}`;
}

function isAlive({ pid, start }: ProcessRecord): boolean {
  return start !== undefined && startOf(pid) === start;
}

function shelfDir(folder: string, shelf: Shelf): string {
  const dir = join(runDir(folder), shelf);
  mkdirSync(dir, { recursive: true });
  return dir;
}

function addRecord(folder: string, shelf: Shelf, pid: number, ending?: Ending): () => void {
  const file = join(shelfDir(folder, shelf), `${randomUUID()}.json`);
  const record: ProcessRecord = { pid, start: startOf(pid), folderId: idOf(folder), ending };
  replaceFile(file, JSON.stringify(record));
  return () => rmSync(file, { force: true });
}

/** Also deletes the records that no longer count. */
function liveRecords(folder: string, shelf: Shelf): ProcessRecord[] {
  const dir = shelfDir(folder, shelf);
  const names = readdirSync(dir).filter((name) => name.endsWith('.json'));
  return names.flatMap((name) => {
    const text = readIfPresent(join(dir, name));
    const record = text ? (JSON.parse(text) as ProcessRecord) : undefined;
    if (record?.folderId === idOf(folder) && isAlive(record)) return [record];
    rmSync(join(dir, name), { force: true });
    return [];
  });
}

const alreadyRunning = (folder: string, pid: number) =>
  `Crownhead is already running on ${folder} (process ${pid}). Stop it, or choose another folder with --data.`;

/**
 * Each contender announces itself and then looks for others, so two can never both be alone. If two
 * see each other, both withdraw for a random moment. Returns the release.
 */
export async function lockFolder(folder: string, refusal = alreadyRunning): Promise<() => void> {
  for (let attempt = 1; ; attempt++) {
    const withdraw = addRecord(folder, 'owners', process.pid);
    const owners = liveRecords(folder, 'owners');
    if (owners.length === 1) return withdraw;
    withdraw();
    if (attempt === LOCK_ATTEMPTS) {
      const pid = owners.find((owner) => owner.pid !== process.pid)?.pid ?? process.pid;
      throw new Error(refusal(folder, pid));
    }
    await sleep(randomInt(20, 120));
  }
}

/** Notes a child for `endOrphans`. Returns the undo. */
export function recordChild(folder: string, pid: number, ending?: Ending): () => void {
  return addRecord(folder, 'children', pid, ending);
}

/** Ends what a killed owner left running. Only for the holder of the lock. */
export async function endOrphans(folder: string): Promise<void> {
  await Promise.all(
    liveRecords(folder, 'children').map((orphan) =>
      endProcess(-orphan.pid, orphan.ending ?? KILL, () => !isAlive(orphan)),
    ),
  );
}
