/** A browser may keep a blob on disk, but never an array, so pieces are packed as they come. */
const PACKED_BYTES = 8_000_000;

interface Reading {
  readonly type: string;
  readonly signal: AbortSignal;
  /** Gets the number of bytes so far. */
  readonly onProgress: (bytes: number) => void;
}

/** Gives a file only once its stream has ended well. The signal cancels the stream. */
export async function wholeFile(
  body: ReadableStream<Uint8Array>,
  { type, signal, onProgress }: Reading,
): Promise<Blob> {
  const packs: Blob[] = [];
  const loose: BlobPart[] = [];
  let bytes = 0;
  function write(piece: Uint8Array) {
    loose.push(piece as BlobPart);
    bytes += piece.length;
    if (bytes > (packs.length + 1) * PACKED_BYTES) packs.push(new Blob(loose.splice(0)));
    onProgress(bytes);
  }
  await body.pipeTo(new WritableStream({ write }), { signal });
  signal.throwIfAborted();
  return new Blob([...packs, ...loose], { type });
}
