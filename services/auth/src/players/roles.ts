import { accept, OPERATOR, refuse, role as roleSchema } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type AnswerTo, type Call, type PlayersCall, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Changes } from './changes.js';
import { accountOf } from './player-row.js';

const ROLES = roleSchema.options;
const PLAYER_ID = /^p[\w-]+$/;

@Controller()
export class Roles {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Changes) private readonly changes: Changes,
  ) {}

  @Serves()
  grantRole(call: PlayersCall<'grantRole'>): Promise<AnswerTo<'grantRole'>> {
    return this.setRole(call, true);
  }

  @Serves()
  revokeRole(call: PlayersCall<'revokeRole'>): Promise<AnswerTo<'revokeRole'>> {
    return this.setRole(call, false);
  }

  @Serves()
  async listStaff({ input: { cursor, limit } }: Call<'listStaff'>): Promise<AnswerTo<'listStaff'>> {
    if (cursor !== undefined && !PLAYER_ID.test(cursor))
      return refuse('invalid_request', 'cursor: is not a cursor of this list');
    const rows = await this.db.prisma.player.findMany({
      where: { roles: { hasSome: ROLES }, id: { gt: cursor ?? '' } },
      orderBy: { id: 'asc' },
      take: limit + 1,
    });
    const items = rows.slice(0, limit).map(accountOf);
    return accept({ items, nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null });
  }

  private setRole(
    { playerId: actor, input: { playerId, role } }: PlayersCall<'grantRole'>,
    held: boolean,
  ): Promise<AnswerTo<'grantRole'>> {
    return this.changes.make(async (change) => {
      const player = await change.lock(playerId);
      // One who has just lost the role must not take it back before the gateways know.
      const admins = await change.tx.player.count({
        where: { id: actor, roles: { has: 'admin' } },
      });
      if (actor !== OPERATOR && admins === 0)
        return refuse('forbidden', 'This needs the admin role.');
      if (!player) return refuse('player_not_found', 'No player has this id.');
      if (player.roles.includes(role) === held) return accept(accountOf(player));

      const roles = ROLES.filter((each) => (each === role ? held : player.roles.includes(each)));
      const type = held ? 'RoleGranted' : 'RoleRevoked';
      const changed = await change.record(playerId, { type, role, actor }, { roles });
      change.rightsChanged(changed);
      return accept(accountOf(changed));
    });
  }
}
