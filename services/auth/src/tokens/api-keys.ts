import {
  accept,
  accountBanned,
  API_KEY_PREFIX,
  API_KEYS_PER_PLAYER,
  type ApiKey,
  refuse,
} from '@crownhead/contracts';
import { Database, type Prisma } from '@crownhead/db';
import { type AnswerTo, type Call, type PlayersCall, Serves } from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Changes } from '../players/changes.js';
import { holderOf, ID_LENGTH } from '../players/player-row.js';
import { isSameSecret, Secrets } from './secrets.js';

const apiKeyOf = ({ id, name, createdAt }: Prisma.ApiKeyModel): ApiKey => ({
  id,
  name,
  createdAt: createdAt.toISOString(),
});

export async function apiKeysOf(tx: Prisma.TransactionClient, playerId: string): Promise<ApiKey[]> {
  const where = { playerId, revoked: false };
  return (await tx.apiKey.findMany({ where, orderBy: { createdAt: 'asc' } })).map(apiKeyOf);
}

@Controller()
export class ApiKeys {
  constructor(
    @Inject(Database) private readonly db: Database,
    @Inject(Changes) private readonly changes: Changes,
    @Inject(Secrets) private readonly secrets: Secrets,
  ) {}

  @Serves()
  createApiKey(call: PlayersCall<'createApiKey'>): Promise<AnswerTo<'createApiKey'>> {
    const { playerId, idempotencyKey, input } = call;
    const id =
      API_KEY_PREFIX + this.secrets.derive('api-key-id', idempotencyKey).slice(0, ID_LENGTH);
    return this.changes.inSession(call, async ({ tx }) => {
      const earlier = await tx.apiKey.findUnique({ where: { id } });
      if (earlier && (earlier.revoked || earlier.name !== input.name))
        return refuse('idempotency_key_reused', 'This idempotency key made another API key.');
      if (!earlier && (await apiKeysOf(tx, playerId)).length >= API_KEYS_PER_PLAYER)
        return refuse('too_many_api_keys', `A player may have ${API_KEYS_PER_PLAYER} API keys.`);
      const data = { id, playerId, name: input.name, createdAt: new Date() };
      const row = earlier ?? (await tx.apiKey.create({ data }));
      return accept({ ...apiKeyOf(row), key: this.keyOf(id) });
    });
  }

  @Serves()
  listApiKeys(call: PlayersCall<'listApiKeys'>): Promise<AnswerTo<'listApiKeys'>> {
    return this.changes.inSession(call, async ({ tx }, { id }) =>
      accept({ items: await apiKeysOf(tx, id) }),
    );
  }

  @Serves()
  revokeApiKey(call: PlayersCall<'revokeApiKey'>): Promise<AnswerTo<'revokeApiKey'>> {
    const { keyId: id } = call.input;
    return this.changes.inSession(call, async (change, { id: playerId }) => {
      const { count } = await change.tx.apiKey.updateMany({
        where: { id, playerId },
        data: { revoked: true, name: '' },
      });
      if (count === 0) return refuse('api_key_not_found', 'You have no API key with this id.');
      change.ended(id);
      return accept({ id });
    });
  }

  @Serves()
  async checkApiKey({ input: { key } }: Call<'checkApiKey'>): Promise<AnswerTo<'checkApiKey'>> {
    const [id = ''] = key.split('.', 1);
    const row =
      isSameSecret(key, this.keyOf(id)) &&
      (await this.db.prisma.apiKey.findFirst({
        where: { id, revoked: false },
        select: { player: { include: { ban: true } } },
      }));
    if (!row) return refuse('invalid_token', 'This API key is unknown or revoked.');
    return row.player.ban ? accountBanned(row.player.id) : accept(holderOf(row.player, id));
  }

  private keyOf(id: string): string {
    return `${id}.${this.secrets.derive('api-key', id)}`;
  }
}
