import { accept, operations, role as roleSchema } from '@crownhead/contracts';
import { Database } from '@crownhead/db';
import { type AnswerTo, type Call, type PlayersCall, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { notACursor, pageOf } from '../pages.js';
import { Changes, playerNotFound } from './changes.js';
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
    if (cursor !== undefined && !PLAYER_ID.test(cursor)) return notACursor();
    const rows = await this.db.prisma.player.findMany({
      where: { roles: { hasSome: ROLES }, id: { gt: cursor ?? '' } },
      orderBy: { id: 'asc' },
      take: limit + 1,
    });
    return accept(pageOf(rows.map(accountOf), limit, operations.listStaff));
  }

  private setRole(
    { playerId: actor, input: { playerId, role } }: PlayersCall<'grantRole'>,
    held: boolean,
  ): Promise<AnswerTo<'grantRole'>> {
    return this.changes.asAdmin(actor, async (change) => {
      const player = await change.lock(playerId);
      if (!player) return playerNotFound();
      if (player.roles.includes(role) === held) return accept(accountOf(player));

      const roles = ROLES.filter((each) => (each === role ? held : player.roles.includes(each)));
      const type = held ? 'RoleGranted' : 'RoleRevoked';
      const changed = await change.record(playerId, { type, role, actor }, { roles });
      change.rightsChanged(changed);
      change.logAction({ type, actor, subject: playerId, detail: role });
      return accept(accountOf(changed));
    });
  }
}
