import { type PlayerAccount, type Role, role } from '@crownhead/contracts';
import { ConfirmButton } from '../parts/confirm-button.js';
import { DownloadButton } from '../parts/download-button.js';
import { Person } from '../parts/links.js';
import { Section } from '../parts/section.js';
import { utcMinute, wordsOf } from '../parts/texts.js';
import { useStaff } from '../staff.js';

interface AccountProps {
  readonly account: PlayerAccount;
  readonly onDone: () => void;
}

const POWERS: Record<Role, string> = {
  analyst: 'An analyst searches games, and reads statistics and exports.',
  admin: 'An admin also audits, ends and voids games, bans players and gives roles.',
};

export function Roles({ account: { id: playerId, roles }, onDone }: AccountProps) {
  const { client, id: ownId } = useStaff();
  return (
    <Section title="Roles">
      {role.options.map((name) => {
        const isHeld = roles.includes(name);
        const label = isHeld ? `Revoke ${name}` : `Make ${name}`;
        const change = isHeld ? client.revokeRole : client.grantRole;
        return (
          <div key={name} class="console-heading">
            <p class="muted console-role">{POWERS[name]}</p>
            <ConfirmButton
              label={label}
              title={`${isHeld ? 'Take away' : 'Give'} the role of ${name}?`}
              act={(_, options) => change({ playerId, role: name }, options)}
              onDone={onDone}
            >
              <p>{POWERS[name]}</p>
              {isHeld && playerId === ownId && <p class="bad">This is your own role.</p>}
            </ConfirmButton>
          </div>
        );
      })}
    </Section>
  );
}

export function BanSection({ account: { id: playerId, ban, erasedAt }, onDone }: AccountProps) {
  const { client } = useStaff();
  if (!ban) return null;
  return (
    <Section title="Ban">
      <p>
        <strong class="bad">{wordsOf(ban.reason)}</strong>: by <Person id={ban.actor} />,{' '}
        {utcMinute(ban.bannedAt)} UTC.
      </p>
      {!erasedAt && (
        <>
          <p class="muted">
            A banned player cannot download or erase their data, so an admin does it at their
            request. Ids are public: be sure that the request is theirs.
          </p>
          <div class="row">
            <DownloadButton
              label="Download their data"
              fileName={`${playerId}.json`}
              read={() => client.getBannedPlayerData({ playerId })}
            />
            <ConfirmButton
              label="Erase account"
              title="Erase this account for good?"
              danger
              act={(_, options) => client.eraseBannedPlayer({ playerId }, options)}
              onDone={onDone}
            >
              <p>
                Their nickname, sign-in and the notes on them are deleted, and cannot be brought
                back. Their games stay, without a name, and so does the ban.
              </p>
            </ConfirmButton>
          </div>
        </>
      )}
    </Section>
  );
}
