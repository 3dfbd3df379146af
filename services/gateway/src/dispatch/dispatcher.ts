import { hash } from 'node:crypto';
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
import { ignoresToken } from '../rest/callers.js';
import { accessRefusal } from './access.js';
import { type Caller, nobodyAt, type Request, type UseCases } from './ports.js';
import { PublicUrl } from './public-url.js';
import { RateLimits } from './rate-limits.js';
import { Streams } from './streams.js';
import { Tokens } from './tokens.js';

/** A gateway that no partition has answered for this long sends its clients elsewhere. */
const UNREACHABLE_MS = 5_000;
/** Strangers share one space of keys, where a short one could be another's by chance. */
const ANONYMOUS_KEY_LENGTH = 16;
const ANSWER_SLACK_MS = 100;

const moveInput: Operation['input'] = z.compile(operations.move.input);

const isKey = (key: unknown): key is string =>
  typeof key === 'string' && key.length > 0 && key.length <= LIMITS.idempotencyKeyLength;

/** The one way into every use case: authorise, limit, validate, call. */
@Injectable()
export class Dispatcher implements UseCases {
  private keysMade = 0;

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

  async identify(token: string | undefined, address: string): Promise<Answer<Caller>> {
    const nobody = nobodyAt(address);
    if (token === undefined) return accept(nobody);
    const limited = this.tokens.isNewApiKey(token) && this.spendRead(nobody);
    if (limited) return limited;
    const verified = await this.tokens.verify(token);
    if (!verified.ok) return this.spendRead(nobody) ?? verified;
    const credential = verified.value;
    const { playerId, signedIn, roles } = credential.holder;
    return accept({ playerId, signedIn, roles, address, credential });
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

  async dispatch(request: Request): Promise<Answer<unknown>> {
    const startedAt = performance.now();
    const operation: Operation = operations[request.operation];
    const answer = await (operation.command
      ? this.commandWithGame(request)
      : this.callOwner(request));
    const players = answer.ok && operation.playersIn?.(answer.value);
    const patienceMs = LIMITS.answerMs - ANSWER_SLACK_MS - (performance.now() - startedAt);
    if (players) await this.nicknames.fill(players, patienceMs);
    return answer;
  }

  /** Dispatches a game command with no promise, and asks for the game after it only if that is wanted. */
  command(
    request: Request,
    withGame: boolean,
    done: (answer: Answer<CommandResult>) => void,
  ): void {
    const admitted = this.admit(request);
    if (!admitted.ok) {
      const { playerId } = request.caller;
      if (request.operation === 'move' && playerId !== null)
        this.refusedMoves.atTheDoor(playerId, request.input, admitted.refusal.code);
      return done(admitted);
    }
    const { input, idempotencyKey: commandId } = admitted.value;
    const command = (operations[request.operation] as Required<Operation>).command(input);
    const [gameId, actor] = [input['gameId'] as string, request.caller.playerId as string];
    const roundTripMs = request.caller.roundTrip?.use();
    this.link.send({ number: 0, gameId, actor, commandId, command, withGame, roundTripMs }, done);
  }

  private commandWithGame(request: Request): Promise<Answer<unknown>> {
    return new Promise((resolve) =>
      this.command(request, true, (answer) =>
        resolve(answer.ok ? accept(answer.value.game) : answer),
      ),
    );
  }

  private async callOwner(request: Request): Promise<Answer<unknown>> {
    const admitted = this.admit(request);
    if (!admitted.ok) return admitted;
    const { input, idempotencyKey } = admitted.value;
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

  private admit(
    request: Request,
  ): Answer<{ input: Record<string, unknown>; idempotencyKey: string }> {
    const { caller, idempotencyKey: key } = request;
    const operation: Operation = operations[request.operation];
    // A socket's credential may have lapsed since it was sent.
    const lapse = caller.credential && this.tokens.revocations.lapseOf(caller.credential);
    if (lapse && !ignoresToken(operation)) return lapse;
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
    // A try that is repeated on a new socket, with no token yet, must find the same session.
    const owner = ignoresToken(operation) ? null : caller.playerId;
    return accept({ input, idempotencyKey: this.scopeKey(key, owner) });
  }

  /** A hash, since a client's own text must not reach an event. With no key, one that is never used again. */
  private scopeKey(key: string | undefined, playerId: string | null): string {
    if (key === undefined || (playerId === null && key.length < ANONYMOUS_KEY_LENGTH))
      return `${this.link.id}.${(++this.keysMade).toString(36)}`;
    return hash('sha256', `${playerId} ${key}`, 'base64url').slice(0, 22);
  }
}
