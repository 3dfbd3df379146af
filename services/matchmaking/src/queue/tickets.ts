import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_TIME_CONTROL } from '@crownhead/clocks';
import { accept, refuse } from '@crownhead/contracts';
import {
  type AnswerTo,
  type Call,
  type PlayersCall,
  Serves,
  SETTINGS,
  type Settings,
  signInRequired,
} from '@crownhead/service';
import { Controller, Inject } from '@nestjs/common';
import { Aborters } from '../aborts/aborters.js';
import { StartWaiters } from '../games/start-waiters.js';
import { settleRules } from '../games/terms.js';
import { cancellation } from './closings.js';
import { Pairer } from './pairer.js';
import { Queue } from './queue.js';
import { type StoredTicket, type TicketRequest, TicketStore } from './ticket-store.js';
import { poolOf, presentTicket } from './ticket.js';

const notFound = () => refuse('ticket_not_found', 'You have no ticket with this id.');

/** A second ticket would put its owner in two games, if they did not know of the first game yet. */
const isOutstanding = ({ status, told, ended }: StoredTicket) =>
  status === 'waiting' || (status === 'matched' && !told && !ended);

const alreadyQueued = ({ id, started }: StoredTicket) =>
  refuse(
    'already_queued',
    started ? `Your ticket ${id} has a game: read it first.` : `Cancel your ticket ${id} first.`,
  );

@Controller()
export class Tickets {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(TicketStore) private readonly store: TicketStore,
    @Inject(Queue) private readonly queue: Queue,
    @Inject(Pairer) private readonly pairer: Pairer,
    @Inject(Aborters) private readonly aborters: Aborters,
    @Inject(StartWaiters) private readonly waiters: StartWaiters,
  ) {}

  @Serves()
  async createTicket(call: PlayersCall<'createTicket'>): Promise<AnswerTo<'createTicket'>> {
    const { input, playerId, idempotencyKey } = call;
    const { variant, rated, timeControl = DEFAULT_TIME_CONTROL } = input;
    if (rated && !call.signedIn) return signInRequired(this.settings);
    if (rated && !isDeepStrictEqual(timeControl, DEFAULT_TIME_CONTROL))
      return refuse('invalid_request', 'timeControl: a rated game has the default clock');
    const rules = settleRules(this.settings, input);
    if (!rules.ok) return rules;
    return this.enqueue({ playerId, idempotencyKey, variant, rated, timeControl });
  }

  @Serves()
  async getTicket({ input, playerId }: PlayersCall<'getTicket'>): Promise<AnswerTo<'getTicket'>> {
    const ticket = await this.store.visit(input.ticketId, playerId);
    if (!ticket) return notFound();
    if (ticket.started && !ticket.told) await this.store.markTold([ticket.id]);
    return accept(presentTicket(ticket, ticket.started));
  }

  @Serves()
  async cancelTicket(call: PlayersCall<'cancelTicket'>): Promise<AnswerTo<'cancelTicket'>> {
    const ticket = await this.store.visit(call.input.ticketId, call.playerId);
    if (!ticket) return notFound();
    if (ticket.status === 'waiting') await this.queue.settle([cancellation(ticket)]);
    const { gameId } = (await this.store.visit(ticket.id, call.playerId)) ?? ticket;
    const start = gameId ? await this.waiters.onceStarted(gameId, accept(null)) : accept(null);
    return start.ok ? this.getTicket(call) : start;
  }

  @Serves()
  async keepTicketsAlive(call: Call<'keepTicketsAlive'>): Promise<AnswerTo<'keepTicketsAlive'>> {
    return accept(await this.queue.keepAlive(call.input.playerIds));
  }

  private async enqueue(request: TicketRequest): Promise<AnswerTo<'createTicket'>> {
    const [previous, penalty] = await Promise.all([
      this.store.previous(request),
      this.aborters.refusalOf(request.playerId),
    ]);
    if (previous && (previous.isRepeat || isOutstanding(previous))) {
      if (poolOf(previous) === poolOf(request)) {
        await this.store.remember(request, previous.id);
        const ticket = (await this.store.visit(previous.id, request.playerId)) ?? previous;
        return accept(presentTicket(ticket, ticket.started));
      }
      return previous.isRepeat
        ? refuse('idempotency_key_reused', 'This key has made a ticket with other terms.')
        : alreadyQueued(previous);
    }
    if (penalty) return penalty;

    const ticket = await this.store.open({ ...request, number: (previous?.number ?? 0) + 1 });
    if (!ticket) return this.enqueue(request);
    this.pairer.wake();
    return accept(presentTicket(ticket, false));
  }
}
