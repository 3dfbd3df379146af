import type { Role } from '@crownhead/contracts';
import { operatorToken } from '@crownhead/service/operator';
import { openKeys, operatorClient, type OperatorOptions } from '../operator.js';

export interface AdminOptions extends OperatorOptions {
  revokeOld?: boolean;
}

export async function token(options: AdminOptions): Promise<void> {
  console.log(await operatorToken(openKeys(options).ring));
}

export async function changeRole(
  change: 'grantRole' | 'revokeRole',
  input: { playerId: string; role: Role },
  options: AdminOptions,
): Promise<void> {
  const client = await operatorClient(options);
  const { id, nickname, roles } = await client[change](input);
  console.log(`${id} (${nickname}) is now: ${['player', ...roles].join(', ')}`);
}

export async function rotateKey(options: AdminOptions): Promise<void> {
  const { kid } = await openKeys(options).ring.rotate(options);
  console.log(`Tokens are now signed by the key ${kid}`);
}
