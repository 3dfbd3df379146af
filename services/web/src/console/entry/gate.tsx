import { OPERATOR } from '@crownhead/contracts';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { client, session, sessionRefusal } from '../../api/client.js';
import { useAnswer } from '../../api/use-answer.js';
import { Loaded } from '../../ui/loaded.js';
import { Modal } from '../parts/modal.js';
import { type Staff, StaffContext } from '../staff.js';
import { EntryPage } from './entry-page.js';
import { lapsedToken, operatorToken, replaceOperatorToken } from './operator-token.js';
import { staffClient } from './staff-client.js';
import { TokenForm } from './token-form.js';

const operator: Staff = {
  id: OPERATOR,
  name: 'Operator',
  isAdmin: true,
  client: staffClient(location.origin, {
    current: () => operatorToken.peek(),
    replace: replaceOperatorToken,
  }),
};

/** A refresh token renews only once, so the players' client does it, once for all who wait. */
const memberClient = staffClient(location.origin, {
  current: () => session.peek()?.token,
  replace: () => client.refreshTokens({ refreshToken: session.peek()?.refreshToken ?? '' }),
});

export const leave = (): void => void (operatorToken.value = undefined);

interface GateProps {
  readonly children: ComponentChildren;
}

const OperatorGate = ({ children }: GateProps) => (
  <StaffContext.Provider value={operator}>
    {children}
    {lapsedToken.value === operatorToken.value && (
      <Modal title="Your token has expired">
        <p class="muted">With a new one, you go on where you were.</p>
        <TokenForm />
        <button type="button" onClick={leave}>
          Leave the console
        </button>
      </Modal>
    )}
  </StaffContext.Provider>
);

function MemberGate({ children }: GateProps) {
  const playerId = session.value?.player.id;
  const reading = useAnswer(async () => (playerId ? memberClient.getAccount() : null), [playerId]);
  const { value: account, error } = reading;
  const staff = useMemo(() => {
    if (!account?.roles.length) return undefined;
    const { id, nickname, roles } = account;
    return { id, name: nickname, isAdmin: roles.includes('admin'), client: memberClient };
  }, [account]);
  if (staff) return <StaffContext.Provider value={staff}>{children}</StaffContext.Provider>;
  if (account === undefined && !error) return <Loaded reading={reading}>{() => null}</Loaded>;
  return (
    <EntryPage
      account={account}
      error={error ?? sessionRefusal.value}
      checkAgain={reading.reload}
    />
  );
}

/** Shows its children to the operator and to players with a role, and to others the way in. */
export const Gate = (props: GateProps) =>
  operatorToken.value ? <OperatorGate {...props} /> : <MemberGate {...props} />;
