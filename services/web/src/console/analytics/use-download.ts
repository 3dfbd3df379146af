import { type DownloadRequest, EXPORT_MEDIA_TYPES } from '@crownhead/contracts';
import { useEffect, useRef, useState } from 'preact/hooks';
import { saveFile } from '../../ui/save-file.js';
import { useStaff } from '../staff.js';
import { type ExportRequest, fileNameOf } from './export-request.js';
import { wholeFile } from './whole-file.js';

export type Progress =
  | { readonly state: 'idle' | 'cancelled' }
  | { readonly state: 'running'; readonly bytes: number }
  | { readonly state: 'failed'; readonly error: unknown }
  | { readonly state: 'saved'; readonly name: string; bytes: number; watermark: string };

/** One export at a time. Leaving the page cancels it. */
export function useDownload() {
  const { client } = useStaff();
  const [progress, setProgress] = useState<Progress>({ state: 'idle' });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function download(request: ExportRequest, signal: AbortSignal) {
    const { rows, ...input } = request;
    const { body, watermark } = await (rows === 'games'
      ? client.exportGames(input)
      : client.exportMoves(input as DownloadRequest<'exportMoves'>));
    const file = await wholeFile(body, {
      type: EXPORT_MEDIA_TYPES[input.format],
      signal,
      onProgress: (bytes) => signal.aborted || setProgress({ state: 'running', bytes }),
    });
    const name = fileNameOf(request);
    saveFile(name, file);
    setProgress({ state: 'saved', name, bytes: file.size, watermark });
  }

  return {
    progress,
    start(request: ExportRequest) {
      const { signal } = (running.current = new AbortController());
      setProgress({ state: 'running', bytes: 0 });
      download(request, signal).catch(
        (error: unknown) => signal.aborted || setProgress({ state: 'failed', error }),
      );
    },
    cancel() {
      running.current?.abort();
      setProgress({ state: 'cancelled' });
    },
  };
}
