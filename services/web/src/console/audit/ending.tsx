import type { EndingExplained, Game, TimeDispute as Dispute } from '@crownhead/contracts';
import { useAnswer } from '../../api/use-answer.js';
import { reasonText } from '../../language/words.js';
import { Loaded } from '../../ui/loaded.js';
import { Person } from '../parts/links.js';
import { Facts, Section } from '../parts/section.js';
import { secondsText, utcMinute, utcTimeOfDay, wordsOf } from '../parts/texts.js';
import { useStaff } from '../staff.js';

const correctionOf = (correction: EndingExplained['ruling']) =>
  correction && (
    <>
      {wordsOf(correction.reason)}: by <Person id={correction.actor} />, {utcMinute(correction.at)}
    </>
  );

export const Ending = ({ ending }: { ending: EndingExplained | null }) => (
  <Section title="Why it ended">
    {ending ? (
      <>
        <p class="console-verdict">{reasonText(ending.reason)}</p>
        <p>{ending.explanation}</p>
        {(ending.repetition ?? ending.ruling ?? ending.voiding) && (
          <Facts
            facts={{
              'The position stood after events': ending.repetition?.seqs.join(', '),
              Ended: correctionOf(ending.ruling),
              Voided: correctionOf(ending.voiding),
            }}
          />
        )}
      </>
    ) : (
      <p class="muted">It has not. This page follows the game as it is played.</p>
    )}
  </Section>
);

const VERDICTS: Record<Dispute['verdict'], string> = {
  refused_by_us: 'A move came in time, and we turned it away',
  refused_by_rules: 'A move came in time, and the rules refused it',
  late: 'The move came too late',
  never_received: 'No move reached us',
  record_expired: 'The record of moves that were refused has expired',
  no_time_loss: 'The game was not lost on time',
};

const Verdict = ({ dispute: { verdict, explanation, clock, connected } }: { dispute: Dispute }) => (
  <>
    <p class={`console-verdict ${verdict === 'refused_by_us' ? 'bad' : ''}`}>{VERDICTS[verdict]}</p>
    <p>{explanation}</p>
    {verdict === 'refused_by_us' && <p>The usual remedy is a void for a platform fault.</p>}
    {clock && (
      <Facts
        facts={{
          'Turn began': utcTimeOfDay(clock.turnStartedAt),
          Allowed: secondsText(clock.allowanceMs),
          'Outage credit': secondsText(clock.outageMs),
          Deadline: utcTimeOfDay(clock.deadline),
          'Grace for lag': secondsText(clock.graceMs),
          'Flag fell': utcTimeOfDay(clock.flagFellAt),
          'Connected then': connected === null ? 'Not recorded' : connected ? 'Yes' : 'No',
        }}
      />
    )}
  </>
);

export function TimeDispute({ game }: { game: Game }) {
  const { client } = useStaff();
  const dispute = useAnswer(() => client.getTimeDispute({ gameId: game.id }), [game.id]);
  return (
    <Section title="“I lost on time, but I had moved”">
      <Loaded reading={dispute}>{(value) => <Verdict dispute={value} />}</Loaded>
    </Section>
  );
}
