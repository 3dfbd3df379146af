import {
  accept,
  type Answer,
  type FrameId,
  LIMITS,
  type Operation,
  type OperationName,
  operations,
  refuse,
  type ServerFrame,
} from '@crownhead/contracts';
import type { RawData, WebSocket } from 'ws';
import type { Dispatcher } from '../dispatch/dispatcher.js';
import { type Caller, nobodyAt } from '../dispatch/ports.js';
import type { FrameWriter } from './frame-writer.js';

type Fields = Record<string, unknown>;
type Ack = { result?: unknown };

interface Subscription {
  cancelled: boolean;
  end?: () => void;
}

const MAX_ID_LENGTH = 100;
const DONE = accept<Ack>({});

const isFrameId = (id: unknown): id is FrameId =>
  typeof id === 'number' || (typeof id === 'string' && id.length <= MAX_ID_LENGTH);

const isOperation = (type: unknown): type is OperationName =>
  typeof type === 'string' && Object.hasOwn(operations, type);

function parseFrame(data: RawData, isBinary: boolean): Answer<Fields> {
  if (isBinary) return refuse('invalid_request', 'Send JSON in text frames.');
  let frame: unknown;
  try {
    frame = JSON.parse((data as Buffer).toString());
  } catch {
    return refuse('malformed_json', 'The frame is not JSON.');
  }
  if (typeof frame === 'object' && frame !== null && 'id' in frame && isFrameId(frame.id))
    return accept(frame);
  return refuse(
    'invalid_request',
    `A frame is an object with an id: a number, or text of up to ${MAX_ID_LENGTH} characters.`,
  );
}

/** One client's socket at /v1/ws. */
export class SocketSession {
  /** By game. An entry is there from the request on, so that a later one can cancel it. */
  private readonly subscriptions = new Map<unknown, Subscription>();
  /** Frames that came while a token was being checked. */
  private held?: [RawData, boolean][];

  constructor(
    private readonly socket: WebSocket,
    private readonly writer: FrameWriter,
    private readonly dispatcher: Dispatcher,
    private caller: Caller,
  ) {
    socket.on('message', (data, isBinary) => this.receive(data, isBinary));
    socket.once('close', () =>
      [...this.subscriptions.keys()].forEach((gameId) => this.unsubscribe(gameId)),
    );
  }

  private receive(data: RawData, isBinary: boolean): void {
    if (this.held) return void this.held.push([data, isBinary]);
    if (this.socket.readyState !== this.socket.OPEN) return;
    const frame = parseFrame(data, isBinary);
    if (!frame.ok) return this.answer(null, frame);
    const { type, id, idempotencyKey, ...input } = frame.value as Fields & { id: FrameId };

    if (isOperation(type)) return this.call(id, type, input, idempotencyKey);
    if (type === 'subscribe') return void this.subscribe(id, input);
    const limited = this.dispatcher.spendRead(this.caller);
    if (limited) return this.answer(id, limited);
    switch (type) {
      case 'auth':
        return void this.authenticate(id, input['token']);
      case 'unsubscribe':
        if (typeof input['gameId'] !== 'string')
          return this.answer(id, refuse('invalid_request', 'gameId: expected text'));
        this.unsubscribe(input['gameId']);
        return this.answer(id, DONE);
      case 'ping':
        return this.answer(id, DONE);
      default:
        return this.answer(id, refuse('invalid_request', 'type: no message has this type'));
    }
  }

  private call(
    id: FrameId,
    operation: OperationName,
    input: Fields,
    idempotencyKey: unknown,
  ): void {
    const request = { operation, input, caller: this.caller, idempotencyKey };
    if ((operations[operation] as Operation).command) {
      this.dispatcher.command(request, false, (answer) =>
        answer.ok ? this.send({ type: 'ack', id, seq: answer.value.seq }) : this.answer(id, answer),
      );
    } else {
      void this.dispatcher
        .dispatch(request)
        .then((answer) => this.answer(id, answer.ok ? accept({ result: answer.value }) : answer));
    }
  }

  private async authenticate(id: FrameId, token: unknown): Promise<void> {
    if (typeof token !== 'string')
      return this.answer(id, refuse('invalid_request', 'token: expected text'));
    const held: [RawData, boolean][] = (this.held = []);
    this.socket.pause();
    const { address } = this.caller;
    const caller = await this.dispatcher.identify(token, address);
    this.caller = caller.ok ? caller.value : nobodyAt(address);
    this.answer(id, caller.ok ? DONE : caller);
    this.held = undefined;
    this.socket.resume();
    for (const [data, isBinary] of held) this.receive(data, isBinary);
  }

  private async subscribe(id: FrameId, cursor: Fields): Promise<void> {
    const { gameId } = cursor;
    this.unsubscribe(gameId);
    if (this.subscriptions.size >= LIMITS.subscriptionsPerSocket)
      return this.answer(
        id,
        refuse(
          'too_many_subscriptions',
          `A socket may watch ${LIMITS.subscriptionsPerSocket} games.`,
        ),
      );

    const entry: Subscription = { cancelled: false };
    this.subscriptions.set(gameId, entry);
    const answer = await this.dispatcher.subscribe(cursor, this.caller, (json) => {
      if (!entry.cancelled) this.writer.sendEvent(json);
    });
    if (answer.ok) entry.end = answer.value;
    if (entry.cancelled) entry.end?.();
    else if (!answer.ok) this.subscriptions.delete(gameId);
    this.answer(id, answer.ok ? DONE : answer);
  }

  private unsubscribe(gameId: unknown): void {
    const entry = this.subscriptions.get(gameId);
    if (!entry) return;
    entry.cancelled = true;
    entry.end?.();
    this.subscriptions.delete(gameId);
  }

  private answer(id: FrameId | null, answer: Answer<Ack>): void {
    this.send(
      answer.ok
        ? { type: 'ack', id: id as FrameId, ...answer.value }
        : { type: 'error', id, ...answer.refusal },
    );
  }

  private send(frame: ServerFrame): void {
    this.writer.send(JSON.stringify(frame));
  }
}
