import type { PlayerAccount } from '@crownhead/contracts';
import { playerName } from '../../language/words.js';
import { ConfirmButton, type Grounds, GroundsFields } from '../parts/confirm-button.js';
import { useStaff } from '../staff.js';

/** Bans a player, or lifts their ban. Nobody can ban themselves, or a player who is erased. */
export function BanButton({ account, onDone }: { account: PlayerAccount; onDone: () => void }) {
  const { client, id: ownId } = useStaff();
  const { id: playerId, ban, erasedAt } = account;
  if (playerId === ownId || (erasedAt && !ban)) return null;
  const change = ban ? client.unbanPlayer : client.banPlayer;
  return (
    <ConfirmButton<Grounds>
      label={ban ? 'Unban' : 'Ban'}
      title={ban ? 'Lift this ban?' : 'Ban this player?'}
      danger={!ban}
      act={(grounds, options) => change({ playerId, ...grounds }, options)}
      onDone={onDone}
    >
      <p>
        <strong>
          <bdi>{playerName(account)}</bdi>
        </strong>{' '}
        (<code>{playerId}</code>){' '}
        {ban
          ? 'can come back, with their games and ratings.'
          : 'is kept out until an admin lifts the ban. A game of theirs that is in play goes on.'}
      </p>
      <GroundsFields />
      <p class="muted">A player’s data download has the notes on them.</p>
    </ConfirmButton>
  );
}
