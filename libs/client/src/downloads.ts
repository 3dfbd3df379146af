import {
  type DownloadName,
  downloads,
  type ExportFormat,
  WATERMARK_HEADER,
} from '@crownhead/contracts';
import { Attempts } from './attempts.js';
import { closedError, CrownheadError, hasCode } from './error.js';
import type { Bearer, Request } from './request.js';
import { parseObject, toError, toHttp } from './rest.js';
import type { Export } from './surface.js';
import { type ExportPosition, WholeRows } from './whole-rows.js';

/** A connection that brings nothing for this long is taken for broken. */
const SILENCE_MS = 60_000;

interface Connection {
  readonly watermark: string;
  readonly reader: ReadableStreamDefaultReader<Uint8Array>;
  /** Absent where a file is not resumed: Parquet has no place to go on from, and a limit would start again. */
  readonly rows?: WholeRows;
}

interface Piece {
  readonly bytes: Uint8Array;
  readonly position?: ExportPosition;
  readonly isLast: boolean;
}

type Asking = <Value>(
  ask: (session: Bearer | undefined, signal: AbortSignal) => Promise<Value>,
) => Promise<Value>;
type Retrying = <Value>(attempt: () => Promise<Value>) => Promise<Value>;

const brokeOff = (cause?: unknown) =>
  new CrownheadError('network_error', 'The export broke off before its end.', { cause });

/** Downloads exports, and after a break asks for what follows the last whole row. */
export class Downloads {
  readonly #reads = new Attempts(SILENCE_MS);
  readonly #open = new Set<Connection>();

  constructor(
    private readonly baseUrl: string,
    private readonly asking: Asking,
    private readonly retrying: Retrying,
  ) {}

  async start(name: DownloadName, input: Request['input']): Promise<Export> {
    let connection = await this.retrying(() => this.#connect(name, input));
    let position: ExportPosition | undefined;
    let cancelled = false;

    const resume = async () => {
      if (cancelled) throw closedError();
      const rest = position ? { ...input, afterPly: undefined, ...position } : input;
      connection = await this.#connect(name, rest);
      if (cancelled) this.#drop(connection);
      return this.#read(connection);
    };
    const pull = async (stream: ReadableStreamDefaultController<Uint8Array>) => {
      const piece = await this.#read(connection).catch((error: unknown) => {
        if (!connection.rows || !hasCode(error, 'network_error', 'timeout')) throw error;
        return this.retrying(resume);
      });
      if (cancelled) return;
      position = piece.position ?? position;
      if (piece.bytes.length > 0) stream.enqueue(piece.bytes);
      if (piece.isLast) stream.close();
    };
    const cancel = () => {
      cancelled = true;
      this.#drop(connection);
    };
    return {
      // Only the first covers what changed, behind the position, while the download went on.
      watermark: connection.watermark,
      // Nothing is read ahead, so `position` is that of the bytes given out.
      body: new ReadableStream({ pull, cancel }, { highWaterMark: 0 }),
      get position() {
        return position;
      },
    };
  }

  close(): void {
    this.#reads.close();
    for (const connection of this.#open) this.#drop(connection);
  }

  #connect(name: DownloadName, input: Request['input']): Promise<Connection> {
    return this.asking(async (session, signal) => {
      const { path, init } = toHttp(downloads[name].route, { input, session, signal });
      const response = await fetch(this.baseUrl + path, init).catch((cause: unknown) => {
        throw new CrownheadError('network_error', `Cannot reach ${this.baseUrl}.`, { cause });
      });
      const watermark = response.headers.get(WATERMARK_HEADER);
      if (!response.ok || !response.body || watermark === null)
        throw toError(response, parseObject(await response.text().catch(() => '')) ?? {});
      const format = (input['format'] ?? 'ndjson') as ExportFormat;
      const rows = format === 'parquet' || input['limit'] ? undefined : new WholeRows(format);
      const connection = { watermark, reader: response.body.getReader(), rows };
      this.#open.add(connection);
      return connection;
    });
  }

  async #read(connection: Connection): Promise<Piece> {
    const { reader, rows } = connection;
    const encoder = new TextEncoder();
    try {
      for (;;) {
        const { done, value } = await this.#reads.limit(() => reader.read());
        if (done) {
          const rest = rows ? rows.finish() : '';
          if (rest === undefined) throw brokeOff();
          this.#drop(connection);
          return { bytes: encoder.encode(rest), isLast: true };
        }
        if (!rows && value.length > 0) return { bytes: value, isLast: false };
        const whole = rows?.push(value);
        if (whole)
          return { bytes: encoder.encode(whole.text), position: whole.position, isLast: false };
      }
    } catch (error) {
      this.#drop(connection);
      throw error instanceof CrownheadError ? error : brokeOff(error);
    }
  }

  #drop(connection: Connection): void {
    this.#open.delete(connection);
    connection.reader.cancel().catch(() => undefined);
  }
}
