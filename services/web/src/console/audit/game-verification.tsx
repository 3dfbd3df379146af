import type { Game } from '@crownhead/contracts';
import { useState } from 'preact/hooks';
import { useAnswer } from '../../api/use-answer.js';
import { Loaded } from '../../ui/loaded.js';
import { DownloadButton } from '../parts/download-button.js';
import { Section } from '../parts/section.js';
import { useStaff } from '../staff.js';
import { VerificationResult } from '../verification/verification-result.js';

/** It starts unasked, since a ruling signs the journal as it stands: look before you rule. */
export function GameVerification({ game: { id: gameId, status } }: { game: Game }) {
  const { client } = useStaff();
  const [repeats, setRepeats] = useState(0);
  const started = useAnswer(() => client.verifyGame({ gameId }), [gameId, repeats]);
  return (
    <Section title="Verification">
      <div class="audit-verification">
        <Loaded reading={started}>{({ id }) => <VerificationResult id={id} />}</Loaded>
      </div>
      <div class="row">
        <button type="button" onClick={() => setRepeats(repeats + 1)}>
          Verify again
        </button>
        {status !== 'playing' && (
          <>
            <DownloadButton
              label="Signed log"
              fileName={`${gameId}.log`}
              read={() => client.getGameLog({ gameId })}
            />
            <DownloadButton label="Keys" fileName="keys.json" read={() => client.listAuditKeys()} />
          </>
        )}
      </div>
    </Section>
  );
}
