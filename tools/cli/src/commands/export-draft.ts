import { createWriteStream } from 'node:fs';
import { type FileHandle, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ExportPosition } from '@crownhead/client';
import { lockFolder } from '@crownhead/launcher';

interface Progress {
  /** Tells this export from any other that is sent to the same file. */
  readonly request: string;
  readonly watermark: string;
  readonly position: ExportPosition;
  readonly bytes: number;
}

const SAVE_EVERY_MS = 1_000;
const [ROWS, NOTE, NEXT_NOTE, WHOLE] = ['rows', 'progress.json', 'progress.next', 'whole'];

/** Named so that nothing of a user's is taken for it, since it is removed whole. */
const folderOf = (output: string) => `${output}.crownhead-partial`;

/** A folder beside the output, with the rows so far and a note from which another run can go on. */
export class Draft {
  readonly folder: string;
  readonly rowsFile: string;
  private savedAt = -Infinity;

  private constructor(
    private readonly output: string,
    private readonly request: string,
    private readonly rows: FileHandle,
    private readonly unlock: () => void,
    public progress: Progress | undefined,
  ) {
    this.folder = folderOf(output);
    this.rowsFile = join(this.folder, ROWS);
  }

  /** Keeps what an earlier run of the same request left, up to its last note. */
  static async open(output: string, request: string): Promise<Draft> {
    const folder = folderOf(output);
    const unlock = await lockFolder(
      folder,
      (_, pid) => `Process ${pid} is already writing ${output}.`,
    );
    const rows = await open(join(folder, ROWS), 'a');
    const text = await readFile(join(folder, NOTE), { encoding: 'utf8', flag: 'a+' });
    const noted = text ? (JSON.parse(text) as Progress) : undefined;
    const fits = noted?.request === request && noted.bytes <= (await rows.stat()).size;
    if (!fits) await rm(join(folder, NOTE));
    await rows.truncate(fits ? noted.bytes : 0);
    return new Draft(output, request, rows, unlock, fits ? noted : undefined);
  }

  /** `position` is that after the bytes; a file with no rows has none. */
  async add(bytes: Uint8Array, watermark: string, position?: ExportPosition): Promise<void> {
    await this.rows.appendFile(bytes);
    if (!position) return;
    const length = (this.progress?.bytes ?? 0) + bytes.length;
    this.progress = { request: this.request, watermark, position, bytes: length };
    if (performance.now() - this.savedAt >= SAVE_EVERY_MS) await this.save();
  }

  /** The rows become the output. */
  async finish(): Promise<void> {
    await this.rows.sync();
    await rename(this.rowsFile, this.output);
    this.progress = undefined;
  }

  /** These chunks become the output, if they all come. */
  async finishAs(chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const whole = join(this.folder, WHOLE);
    await pipeline(chunks, createWriteStream(whole, { flush: true }));
    await rename(whole, this.output);
    this.progress = undefined;
  }

  /** Leaves the folder only if there is something to go on from. */
  async close(): Promise<void> {
    if (this.progress) await this.save();
    await this.rows.close();
    if (!this.progress) await rm(this.folder, { recursive: true });
    this.unlock();
  }

  /** The rows reach the disk before a note that counts them. */
  private async save(): Promise<void> {
    await this.rows.sync();
    await writeFile(join(this.folder, NEXT_NOTE), JSON.stringify(this.progress), { flush: true });
    await rename(join(this.folder, NEXT_NOTE), join(this.folder, NOTE));
    this.savedAt = performance.now();
  }
}
