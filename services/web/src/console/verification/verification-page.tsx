import { useLocation } from 'preact-iso';
import { useAction } from '../../api/use-action.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { Choice } from '../parts/choice.js';
import { Section } from '../parts/section.js';
import { useVariantOptions } from '../parts/variant-options.js';
import { useStaff } from '../staff.js';
import { VerificationResult } from './verification-result.js';

const DAY_MS = 86_400_000;

const midnight = (date: string | undefined, daysLater = 0) =>
  date ? new Date(Date.parse(date) + daysLater * DAY_MS).toISOString() : undefined;

const DateField = ({ name, label }: { name: string; label: string }) => (
  <label class="field">
    <span>{label}</span>
    <input type="date" name={name} min="1970-01-01" max="2999-12-31" />
  </label>
);

/** A job's id goes in the address, so it can be left to run and be looked at later. */
export function VerificationPage({ verificationId }: { verificationId?: string }) {
  const { client } = useStaff();
  const { route } = useLocation();
  const variants = useVariantOptions();
  const starting = useAction(async (form: HTMLFormElement) => {
    const { from, to, variant } = Object.fromEntries(new FormData(form)) as Record<string, string>;
    if (from && to && from > to) throw new Error('The first day comes after the last.');
    const range = { from: midnight(from), to: midnight(to, 1), variant: variant || undefined };
    route(`/admin/verification/${(await client.verifyGames(range)).id}`);
  });
  return (
    <Page title="Verification">
      <p class="muted">
        Replays each game, checks its hashes and signature, and compares it with the second copy of
        its events. Without dates, it takes every game.
      </p>
      <form
        class="card console-filters"
        onSubmit={(event) => (event.preventDefault(), starting.run(event.currentTarget))}
      >
        <DateField name="from" label="From (UTC)" />
        <DateField name="to" label="To (UTC)" />
        <Choice label="Variant" name="variant" none="All" options={variants} />
        <button class="primary" disabled={starting.busy}>
          Verify games
        </button>
      </form>
      <Problem error={starting.error} />
      {verificationId && (
        <Section title="Result">
          <VerificationResult id={verificationId} />
        </Section>
      )}
    </Page>
  );
}
