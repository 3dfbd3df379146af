import type { Account } from '@crownhead/contracts';
import { useLocation } from 'preact-iso';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { TokenForm } from './token-form.js';

interface EntryProps {
  /** Of a player who has no role. */
  readonly account?: Account | null;
  readonly error?: unknown;
  readonly checkAgain: () => void;
}

export function EntryPage({ account, error, checkAgain }: EntryProps) {
  const { url } = useLocation();
  const next = encodeURIComponent(url).replaceAll('%2F', '/');
  return (
    <div class="console-entry">
      <Page title="Console">
        <p class="muted">For the admins and analysts of this server.</p>
        <Problem error={error} />
        <section class="card stack">
          <h2>{account ? 'You have no role' : 'With your account'}</h2>
          {account ? (
            <>
              <p>
                <bdi>{account.nickname}</bdi> is neither an admin nor an analyst. Send your id to an
                admin, or have the operator run this, with <code>analyst</code> or{' '}
                <code>admin</code>:
              </p>
              <code class="command">npx crownhead admin grant {account.id} analyst</code>
              <button type="button" onClick={checkAgain}>
                Check again
              </button>
            </>
          ) : (
            <p>Your account needs a role, which an admin or the operator gives.</p>
          )}
          {!account?.signedIn && (
            <a class="button primary" href={`/sign-in?next=${next}`}>
              Sign in with Google
            </a>
          )}
        </section>
        <section class="card stack">
          <h2>As the operator</h2>
          <TokenForm />
        </section>
      </Page>
    </div>
  );
}
