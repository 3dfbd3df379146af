import type { Account, PlayerAccount } from '@crownhead/contracts';
import { wordsOf } from '../parts/texts.js';

export function Standing({ account }: { account: Account | PlayerAccount }) {
  const { signedIn, roles, ban, erasedAt } = { ban: null, erasedAt: null, ...account };
  return (
    <>
      {erasedAt ? 'Erased' : signedIn ? 'Signed in' : 'Guest'}{' '}
      {roles.map((role) => (
        <>
          <span class="badge">{wordsOf(role)}</span>{' '}
        </>
      ))}
      {ban && <span class="badge bad">Banned: {wordsOf(ban.reason).toLowerCase()}</span>}
    </>
  );
}
