import type { ExportFormat } from '@crownhead/contracts';

/** The fields that, added to an export's request, ask for the rest of it. */
export interface ExportPosition {
  readonly after: string;
  readonly afterPly?: number;
}

export type TextFormat = Exclude<ExportFormat, 'parquet'>;

interface Layout {
  /** No value holds a line break, so this is found only where a row ends. */
  readonly rowEnd: string;
  /** Of text that ends with a whole row. Undefined if that is only a heading. */
  lastRow(text: string): { gameId: string; ply?: number } | undefined;
}

const GAME_ID_TAG = '\n[GameId "';
const CSV_ROW = /^(g\d+-\w+),(?:(\d+),)?/;

const lastLine = (text: string) => text.slice(text.lastIndexOf('\n', text.length - 2) + 1);

const LAYOUTS: Record<TextFormat, Layout> = {
  ndjson: { rowEnd: '\n', lastRow: (text) => JSON.parse(lastLine(text)) as { gameId: string } },
  csv: {
    rowEnd: '\n',
    lastRow(text) {
      const [, gameId, ply] = CSV_ROW.exec(lastLine(text)) ?? [];
      return gameId ? { gameId, ply: ply ? Number(ply) : undefined } : undefined;
    },
  },
  pdn: {
    rowEnd: '*\n\n',
    lastRow(text) {
      const start = text.lastIndexOf(GAME_ID_TAG) + GAME_ID_TAG.length;
      return { gameId: text.slice(start, text.indexOf('"', start)) };
    },
  },
};

/** Cuts what one connection brings at the ends of rows, which are where another can go on. */
export class WholeRows {
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  #held = '';

  constructor(private readonly format: TextFormat) {}

  /** A heading is held back until the first row, since a request that starts afresh brings it again. */
  push(bytes: Uint8Array): { text: string; position: ExportPosition } | undefined {
    const { rowEnd, lastRow } = LAYOUTS[this.format];
    this.#held += this.#decoder.decode(bytes, { stream: true });
    const end = this.#held.lastIndexOf(rowEnd);
    if (end < 0) return undefined;
    const text = this.#held.slice(0, end + rowEnd.length);
    const row = lastRow(text);
    if (!row) return undefined;
    this.#held = this.#held.slice(text.length);
    return { text, position: { after: row.gameId, ...(row.ply && { afterPly: row.ply }) } };
  }

  /** What is left at the end: the heading of a file with no rows. Undefined if it is a torn row. */
  finish(): string | undefined {
    return this.#held === '' || this.#held.endsWith(LAYOUTS[this.format].rowEnd)
      ? this.#held
      : undefined;
  }
}
