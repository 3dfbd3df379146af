import type { Client } from '@crownhead/client';
import { Problem } from '../../ui/problem.js';
import { useStaff } from '../staff.js';
import { type ExportRequest, ROW_BYTES } from './export-request.js';
import { figure, size, sumOf } from './figures.js';
import { Headlines } from './report.js';
import type { Progress, useDownload } from './use-download.js';
import { useSteadyAnswer } from './use-steady-answer.js';

const SUITS_A_BROWSER_BYTES = 200e6;

/** An export does not know its size, but the statistics count nearly the same games. */
async function estimate(client: Client, request: ExportRequest) {
  const { rows, format, playerId, changedSince, ...chosen } = request;
  const filters = { ...chosen, includeVoided: chosen.includeVoided || Boolean(changedSince) };
  async function countGames() {
    if (playerId) return (await client.getPlayerRecord({ playerId, ...filters })).total.games;
    const { finished, aborted } = await client.getEndings(filters);
    return sumOf([...finished, ...(rows === 'games' ? aborted : [])], ({ games }) => games);
  }
  const [games, lengths] = await Promise.all([
    countGames(),
    rows === 'moves' ? client.getLengths(filters) : undefined,
  ]);
  const count = lengths ? Math.round(games * (lengths.plies.mean ?? 0)) : games;
  return { count, bytes: count * (ROW_BYTES[rows][format] ?? 0) };
}

function Outcome({ progress }: { progress: Progress }) {
  if (progress.state === 'cancelled') return <p>Cancelled. Nothing was saved.</p>;
  if (progress.state === 'failed') return <p>The export failed, and nothing was saved.</p>;
  if (progress.state !== 'saved') return null;
  return (
    <>
      <p class="good">
        Downloaded {progress.name} ({size(progress.bytes)}).
      </p>
      <p class="small-print">
        To get only what changes from now on, give this as “Changed since”:{' '}
        <code class="copyable">{progress.watermark}</code>
      </p>
    </>
  );
}

interface DownloadProps {
  readonly request: ExportRequest;
  readonly download: ReturnType<typeof useDownload>;
}

export function ExportDownload({ request, download }: DownloadProps) {
  const { client } = useStaff();
  const { progress } = download;
  const expected = useSteadyAnswer(() => estimate(client, request), [request]);
  const { count = null, bytes = 0 } = expected.value ?? {};
  const roughly = request.changedSince ? 'at most' : 'about';
  const isRunning = progress.state === 'running';
  const failure = progress.state === 'failed' ? progress.error : undefined;
  return (
    <section class="card stack" aria-label="Download">
      <h2>Download</h2>
      <div class="steady" aria-busy={expected.busy}>
        <Headlines
          figures={{
            [`Rows, ${roughly}`]: figure(count),
            [`Size, ${roughly}`]: count === null ? figure(null) : size(bytes),
          }}
        />
      </div>
      <p class={bytes > SUITS_A_BROWSER_BYTES ? 'too-large' : 'small-print'}>
        The browser holds the file until it is whole, which suits up to about{' '}
        {size(SUITS_A_BROWSER_BYTES)}. For more, choose Parquet or fewer dates, or use the command.
      </p>
      <div>
        <button
          type="button"
          class={isRunning ? undefined : 'primary'}
          // A double click would otherwise start a download and cancel it.
          onClick={({ detail }) =>
            detail < 2 && (isRunning ? download.cancel() : download.start(request))
          }
        >
          {isRunning ? 'Cancel' : `Download ${request.rows}`}
        </button>
      </div>
      {isRunning && (
        <label class="field">
          <span>{size(progress.bytes)} so far. Stay on this page.</span>
          <progress {...(progress.bytes < bytes && { value: progress.bytes, max: bytes })} />
        </label>
      )}
      <div class="stack" role="status">
        <Outcome progress={progress} />
      </div>
      <Problem error={failure ?? expected.error} />
    </section>
  );
}
