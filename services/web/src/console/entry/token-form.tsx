import { CrownheadError } from '@crownhead/client';
import { useState } from 'preact/hooks';
import { useAction } from '../../api/use-action.js';
import { Problem } from '../../ui/problem.js';
import { operatorToken } from './operator-token.js';
import { clientWith } from './staff-client.js';

const NOT_A_TOKEN = 'This is not a token of this server. Paste all that the command printed.';
const REFUSALS: Partial<Record<CrownheadError['code'], string>> = {
  token_expired: 'This token has expired. Run the command again.',
  invalid_token: NOT_A_TOKEN,
  forbidden: 'This token is not an admin’s.',
};

async function enterWith(pasted: string): Promise<void> {
  // A terminal may have broken it into lines.
  const token = pasted.replace(/\s/g, '');
  if (!/^[\w.-]{1,4000}$/.test(token)) throw new Error(NOT_A_TOKEN);
  try {
    await clientWith(location.origin, token).listStaff({ limit: 1 });
  } catch (error) {
    const refusal = error instanceof CrownheadError && REFUSALS[error.code];
    throw refusal ? new Error(refusal) : error;
  }
  operatorToken.value = token;
}

/** Its field has no name, so no browser can put the token in an address. */
export function TokenForm() {
  const [token, setToken] = useState('');
  const entering = useAction(() => enterWith(token));
  return (
    <form class="stack" onSubmit={(event) => (event.preventDefault(), entering.run())}>
      <p>
        On the server, run <code>npx crownhead admin token</code> and paste what it prints. A token
        lasts 15 minutes, and is kept in this tab only.
      </p>
      <label class="field">
        <span>Operator’s token</span>
        <input
          type="password"
          autocomplete="off"
          required
          value={token}
          onInput={({ currentTarget }) => setToken(currentTarget.value)}
        />
      </label>
      <Problem error={entering.error} />
      <button disabled={entering.busy}>Enter</button>
    </form>
  );
}
