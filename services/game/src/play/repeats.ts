import { isDeepStrictEqual } from 'node:util';
import { type GameEvent, isRuling, refuse } from '@crownhead/contracts';
import type { CommandRequest, Reply } from '@crownhead/live';
import { causes, evolve, replay, rulingIn, snapshotOf, view } from '@crownhead/referee';

/** Answers a command that is in the journal already, with the game as that command left it. */
export function answerRepeat(request: CommandRequest, log: readonly GameEvent[]): Reply {
  const { number, actor, commandId, command } = request;
  const own = log.filter((event) => event.actor === actor && event.commandId === commandId);
  const [first] = own;
  if (first) {
    const before = replay(log.slice(0, first.seq - 1));
    const isSame = isRuling(command)
      ? isDeepStrictEqual(command, rulingIn(first))
      : causes(before, command, first);
    if (isSame) {
      const state = own.reduce(evolve, before);
      const moment = { now: Date.parse(first.at), downtimeMs: state.turn.downtimeMs };
      return {
        number,
        seq: state.seq,
        game: request.withGame ? view(snapshotOf(state), moment) : undefined,
      };
    }
  }
  return {
    number,
    refusal: refuse('idempotency_key_reused', 'This key was used for another command in this game.')
      .refusal,
  };
}
