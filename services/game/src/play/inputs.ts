import {
  invalidRequest,
  partitionOfGame,
  type ServiceCommand,
  serviceCommand,
} from '@crownhead/contracts';
import {
  type CommandRequest,
  commandRequest,
  type OwnerMessage,
  type Reply,
} from '@crownhead/live';
import { findVariant } from '@crownhead/rules';
import { z } from 'zod';

export interface GatewayInput extends Omit<OwnerMessage, 'requests'> {
  /** The owner's clock when the message reached it: the only time that a game is judged by. */
  readonly receivedAt: number;
  readonly requests: CommandRequest[];
  /** Replies to the requests that could not be read. */
  readonly refused: Reply[];
}

export interface LogInput {
  readonly receivedAt: number;
  readonly command: ServiceCommand;
}

export type Input = GatewayInput | LogInput;

const numbered = z.object({ number: z.number() });

export function readGatewayMessage(message: OwnerMessage, receivedAt: number): GatewayInput {
  const { gatewayId, watches, heartbeat, attendance, requests: unchecked } = message;
  const requests: CommandRequest[] = [];
  const refused: Reply[] = [];
  for (const request of unchecked) {
    const parsed = commandRequest.safeParse(request);
    if (parsed.success) requests.push(parsed.data);
    else {
      const number = numbered.safeParse(request).data?.number;
      if (number !== undefined)
        refused.push({ number, refusal: invalidRequest(parsed.error).refusal });
    }
  }
  return { receivedAt, gatewayId, watches, heartbeat, attendance, requests, refused };
}

/** Throws on a command that could never be carried out, which makes it a dead letter. */
export function readLoggedCommand(json: unknown, partition: number, receivedAt: number): LogInput {
  const command = serviceCommand.parse(json);
  if (partitionOfGame(command.gameId) !== partition)
    throw new Error('The game belongs to another partition');
  if (command.type === 'CreateGame') {
    const { variant, options } = command.setup;
    if (!findVariant(variant)?.settleOptions(options).ok)
      throw new Error('The variant or its options are unknown');
  }
  return { receivedAt, command };
}
