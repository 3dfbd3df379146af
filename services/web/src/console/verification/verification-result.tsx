import type { VerificationFault, VerificationReport } from '@crownhead/contracts';
import { useAction } from '../../api/use-action.js';
import { useAnswer } from '../../api/use-answer.js';
import { usePages } from '../../api/use-pages.js';
import { variantName } from '../../language/words.js';
import { Loaded } from '../../ui/loaded.js';
import { Problem } from '../../ui/problem.js';
import { Facts } from '../parts/section.js';
import { PagedTable } from '../parts/table.js';
import { counted, utcMinute, wordsOf } from '../parts/texts.js';
import { usePolling } from '../parts/use-polling.js';
import { useStaff } from '../staff.js';

const POLL_MS = 500;

const LOOKS: Record<VerificationReport['status'], [text: string, tone?: string]> = {
  queued: ['Waiting for its turn…'],
  running: ['Verifying…'],
  passed: ['Verified', 'good'],
  faulty: ['Verification found a fault', 'bad'],
  failed: ['No verdict could be reached', 'bad'],
  cancelled: ['Cancelled before a verdict'],
};

const faultText = ({ seq, kind, message }: VerificationFault) =>
  `${wordsOf(kind)} fault at event ${seq}: ${message}`;

function remarkOn(report: VerificationReport): string {
  const { status, gameId, games, events, faults, firstFault, failure } = report;
  if (failure) return failure;
  if (!gameId)
    return `${counted(games, 'game')} and ${counted(events, 'event')} checked, ${counted(faults, 'fault')} found.`;
  if (firstFault) return faultText(firstFault);
  return status === 'passed'
    ? `${counted(events, 'event')} checked against the hash chain, the rules, the clock, any signature and the second copy.`
    : '';
}

function Faults({ report: { id: verificationId, finishedAt } }: { report: VerificationReport }) {
  const { client } = useStaff();
  const pages = usePages(
    (cursor) => client.listVerificationFaults({ verificationId, cursor }),
    [verificationId, finishedAt],
  );
  return (
    <PagedTable
      label="Faults"
      pages={pages}
      empty="Its faults are listed when it has finished."
      columns={{
        Game: ({ gameId, seq }) => <a href={`/admin/games/${gameId}?seq=${seq}`}>{gameId}</a>,
        Fault: faultText,
      }}
    />
  );
}

function Range({ report }: { report: VerificationReport }) {
  const { client } = useStaff();
  const { id, from, to, variant, createdAt, finishedAt, faults } = report;
  const cancelling = useAction(() => client.cancelVerification({ verificationId: id }));
  return (
    <>
      <Facts
        facts={{
          'Games from (UTC)': from ? utcMinute(from) : 'The first',
          Before: to && utcMinute(to),
          Variant: variant ? variantName(variant) : 'All',
          Started: utcMinute(createdAt),
          Finished: finishedAt && utcMinute(finishedAt),
        }}
      />
      {faults > 0 && <Faults report={report} />}
      <Problem error={cancelling.error} />
      {!finishedAt && (
        <div>
          <button type="button" disabled={cancelling.busy} onClick={() => cancelling.run()}>
            Cancel
          </button>
        </div>
      )}
    </>
  );
}

/** Follows a verification, of one game or of a range, to its verdict. */
export function VerificationResult({ id }: { id: string }) {
  const { client } = useStaff();
  const reading = useAnswer(() => client.getVerification({ verificationId: id }), [id]);
  usePolling(reading, POLL_MS, reading.value?.finishedAt === null);
  return (
    <Loaded reading={reading}>
      {(report) => {
        const [text, tone = ''] = LOOKS[report.status];
        return (
          <div class="stack console-section">
            <p class={`console-verdict ${tone}`} role="status">
              {text}
            </p>
            {!report.finishedAt && <progress aria-label="Progress" value={report.progress} />}
            <p>{remarkOn(report)}</p>
            {!report.gameId && <Range report={report} />}
          </div>
        );
      }}
    </Loaded>
  );
}
