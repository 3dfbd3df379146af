import {
  accept,
  type Answer,
  type InputOf,
  invalidRequest,
  LIMITS,
  type Operation,
  type OperationName,
  operations,
  refuse,
  type Refused,
  unavailable,
} from '@crownhead/contracts';
import type { CommandResult } from '@crownhead/live';
import { Nicknames, Services, SETTINGS, type Settings } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';
import { z } from 'zod';
import { OwnerLink } from '../games/owner-link.js';
import { RefusedMoves } from '../games/refused-moves.js';
import { isRulingName, Rulings } from '../games/rulings.js';
import { Shedding } from '../overload/shedding.js';
import { PresenceReads } from '../presence/presence-reads.js';
import { endsItsToken, ignoresToken } from '../rest/callers.js';
import { accessRefusal } from './access.js';
import { answered } from './answered.js';
import { type Caller, nobodyAt, type Request, type UseCases } from './ports.js';
import { PublicUrl } from './public-url.js';
import { RateLimits } from './rate-limits.js';
import { requestSeconds } from './request-metrics.js';
import type { Credential } from './revocations.js';
import { Streams } from './streams.js';
import { Tokens } from './tokens.js';
import { isKey, traceIdOf } from './trace-ids.js';

/** A gateway that no partition has answered for this long sends its clients elsewhere. */
const UNREACHABLE_MS = 5_000;
const ANSWER_SLACK_MS = 100;

const moveInput: Operation['input'] = z.compile(operations.move.input);

const hasEnded = ({ refusal }: Refused) => refusal.code === 'invalid_token';

function holderAt(address: string, credential: Credential): Caller {
  const { playerId, signedIn, roles } = credential.holder;
  return { playerId, signedIn, roles, address, credential };
}

/** The one way into every use case: authorise, limit, validate, call. */
@Injectable()
export class Dispatcher implements UseCases {
  constructor(
    @Inject(Tokens) private readonly tokens: Tokens,
    @Inject(RateLimits) private readonly limits: RateLimits,
    @Inject(Shedding) private readonly shedding: Shedding,
    @Inject(Services) private readonly services: Services,
    @Inject(OwnerLink) private readonly link: OwnerLink,
    @Inject(RefusedMoves) private readonly refusedMoves: RefusedMoves,
    @Inject(Rulings) private readonly rulings: Rulings,
    @Inject(Streams) readonly streams: Streams,
    @Inject(PresenceReads) private readonly presence: PresenceReads,
    @Inject(Nicknames) private readonly nicknames: Nicknames,
    @Inject(PublicUrl) private readonly publicUrl: PublicUrl,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async identify(
    token: string | undefined,
    address: string,
    evenIfEnded = false,
  ): Promise<Answer<Caller>> {
    const nobody = nobodyAt(address);
    if (token === undefined) return accept(nobody);
    const limited = this.tokens.isNewApiKey(token) && this.spendRead(nobody);
    if (limited) return limited;
    const verified = await this.tokens.verify(token);
    if (verified.ok) return accept(holderAt(address, verified.value));
    const ended = evenIfEnded && hasEnded(verified) && this.tokens.endedCredential(token);
    return this.spendRead(nobody) ?? (ended ? accept(holderAt(address, ended)) : verified);
  }

  spendRead(caller: Caller): Refused | undefined {
    return this.limits.spend('reads', caller);
  }

  admitSocket(address: string): Refused | undefined {
    if (!this.takesSockets()) return unavailable('Games cannot be reached.');
    return this.shedding.socketRefusal() ?? this.spendRead(nobodyAt(address));
  }

  takesSockets(): boolean {
    return this.link.silences().some((silence) => silence < UNREACHABLE_MS);
  }

  async dispatch(request: Request, traceId = traceIdOf(request)): Promise<Answer<unknown>> {
    const startedAt = performance.now();
    const operation: Operation = operations[request.operation];
    const answer = await (operation.command
      ? this.commandWithGame(request, traceId)
      : this.callOwner(request, traceId));
    const players = answer.ok && operation.playersIn?.(answer.value);
    const patienceMs = LIMITS.answerMs - ANSWER_SLACK_MS - (performance.now() - startedAt);
    if (players) await this.nicknames.fill(players, patienceMs);
    if (operation.command) return answer;
    requestSeconds.observe(
      { operation: request.operation },
      (performance.now() - startedAt) / 1_000,
    );
    return answered(request, answer, traceId);
  }

  /** Dispatches a game command with no promise, and asks for the game after it only if that is wanted. */
  command(
    request: Request,
    withGame: boolean,
    reply: (answer: Answer<CommandResult>) => void,
    commandId = traceIdOf(request),
  ): void {
    const done: typeof reply = (answer) => reply(answered(request, answer, commandId));
    const admitted = this.admit(request);
    if (!admitted.ok) {
      const { playerId } = request.caller;
      if (request.operation === 'move' && playerId !== null)
        this.refusedMoves.atTheDoor(playerId, request.input, admitted.refusal.code);
      return done(admitted);
    }
    const input = admitted.value;
    const command = (operations[request.operation] as Required<Operation>).command(input);
    const [gameId, actor] = [input['gameId'] as string, request.caller.playerId as string];
    const roundTripMs = request.caller.roundTrip?.use();
    this.link.send(
      { number: 0, gameId, actor, commandId, command, withGame, roundTripMs },
      done,
      request.caller.address,
    );
  }

  private commandWithGame(request: Request, traceId: string): Promise<Answer<unknown>> {
    return new Promise((resolve) =>
      this.command(
        request,
        true,
        (answer) => resolve(answer.ok ? accept(answer.value.game) : answer),
        traceId,
      ),
    );
  }

  private async callOwner(request: Request, idempotencyKey: string): Promise<Answer<unknown>> {
    const admitted = this.admit(request);
    if (!admitted.ok) return admitted;
    const input = admitted.value;
    const { playerId, signedIn, roles, credential } = request.caller;
    const context = {
      playerId,
      signedIn,
      roles,
      credentialId: credential?.holder.credentialId ?? null,
      idempotencyKey,
      publicUrl: this.publicUrl.get(),
    };
    if (isRulingName(request.operation))
      return this.rulings.pass(input as InputOf<typeof request.operation>, context);
    if (request.operation === 'getGame') {
      const game = input as InputOf<'getGame'>;
      return this.presence.addTo(game.gameId, this.services.call('getGame', game, context));
    }
    return this.services.call(request.operation, input as InputOf<OperationName>, context);
  }

  private admit(request: Request): Answer<Record<string, unknown>> {
    const { caller, idempotencyKey: key } = request;
    const operation: Operation = operations[request.operation];
    // A socket's credential may have lapsed since it was sent.
    const lapse = caller.credential && this.tokens.revocations.lapseOf(caller.credential);
    if (lapse && !ignoresToken(operation) && !(endsItsToken(operation) && hasEnded(lapse)))
      return lapse;
    const refused =
      accessRefusal(operation.access, caller, this.settings) ??
      this.shedding.refusalFor(request) ??
      this.limits.spend(operation.budget, caller);
    if (refused) return refused;
    const { data: input, error } = (
      request.operation === 'move' ? moveInput : operation.input
    ).safeParse(request.input);
    if (error) return invalidRequest(error);
    if (key !== undefined && !isKey(key))
      return refuse(
        'invalid_request',
        `An idempotency key is text of 1 to ${LIMITS.idempotencyKeyLength} characters.`,
      );
    return accept(input);
  }
}
