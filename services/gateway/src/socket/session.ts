import {
  accept,
  type Answer,
  type FrameId,
  LIMITS,
  type Operation,
  type OperationName,
  operations,
  refuse,
  type Refused,
  type ServerFrame,
  type SocketMessage,
} from '@crownhead/contracts';
import type { RawData, WebSocket } from 'ws';
import type { Dispatcher } from '../dispatch/dispatcher.js';
import { nobodyAt, type Opened, type Stream } from '../dispatch/ports.js';
import type { FrameWriter } from './frame-writer.js';
import { requestsOf } from './leaving.js';
import type { Peer } from './peer.js';

type Fields = Record<string, unknown>;
type Ack = Opened & { result?: unknown };
type Handler = (session: SocketSession, id: FrameId, input: Fields) => void;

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
  /** Each counts as a read. One that opens a stream is counted there. */
  private static readonly handlers: Record<SocketMessage, Handler> = {
    auth: (session, id, { token }) => session.spendRead(id) && void session.authenticate(id, token),
    ping: (session, id) => session.spendRead(id) && session.answer(id, DONE),
    subscribe: (session, id, input) => void session.subscribe(id, input),
    unsubscribe: (session, id, { gameId }) =>
      session.spendRead(id) && session.unsubscribe(id, gameId),
    followNews: (session, id, input) => void session.followNews(id, input),
    unfollowNews: (session, id) => session.spendRead(id) && session.unfollowNews(id),
  };

  /** By game. An entry is there from the request on, so that a later one can end it. */
  private readonly games = new Map<unknown, Stream>();
  private readonly requests: ReturnType<typeof requestsOf>;
  private news?: Stream;
  /** Frames that came while a token was being checked. */
  private held?: [RawData, boolean][];

  constructor(
    private readonly socket: WebSocket,
    private readonly writer: FrameWriter,
    private readonly dispatcher: Dispatcher,
    private readonly peer: Peer,
  ) {
    this.requests = requestsOf(socket);
    socket.on('message', (data, isBinary) => this.receive(data, isBinary));
    socket.once('close', () => {
      for (const stream of this.games.values()) stream.end();
      this.news?.end();
    });
  }

  private receive(data: RawData, isBinary: boolean): void {
    if (this.held) return void this.held.push([data, isBinary]);
    if (this.socket.readyState !== this.socket.OPEN) return;
    const frame = parseFrame(data, isBinary);
    if (!frame.ok) return this.refuseAsRead(null, frame);
    const { type, id, idempotencyKey, ...input } = frame.value as Fields & { id: FrameId };

    if (isOperation(type)) return this.call(id, type, input, idempotencyKey);
    const { handlers } = SocketSession;
    if (typeof type === 'string' && Object.hasOwn(handlers, type))
      return handlers[type as SocketMessage](this, id, input);
    this.refuseAsRead(id, refuse('invalid_request', 'type: no message has this type'));
  }

  /** No frame is free, not even one that reaches no use case. */
  private refuseAsRead(id: FrameId | null, refused: Refused): void {
    this.answer(id, this.dispatcher.spendRead(this.peer.caller) ?? refused);
  }

  /** False if the budget is spent, in which case the frame has been answered. */
  private spendRead(id: FrameId): boolean {
    const limited = this.dispatcher.spendRead(this.peer.caller);
    if (limited) this.answer(id, limited);
    return !limited;
  }

  private call(
    id: FrameId,
    operation: OperationName,
    input: Fields,
    idempotencyKey: unknown,
  ): void {
    const request = { operation, input, caller: this.peer.caller, idempotencyKey };
    this.requests.unanswered++;
    if ((operations[operation] as Operation).command) {
      this.dispatcher.command(request, false, (answer) => {
        this.requests.unanswered--;
        if (answer.ok) this.send({ type: 'ack', id, seq: answer.value.seq });
        else this.answer(id, answer);
      });
    } else {
      void this.dispatcher.dispatch(request).then((answer) => {
        this.requests.unanswered--;
        this.answer(id, answer.ok ? accept({ result: answer.value }) : answer);
      });
    }
  }

  private async authenticate(id: FrameId, token: unknown): Promise<void> {
    if (typeof token !== 'string')
      return this.answer(id, refuse('invalid_request', 'token: expected text'));
    const held: [RawData, boolean][] = (this.held = []);
    this.socket.pause();
    const { address } = this.peer.caller;
    const caller = await this.dispatcher.identify(token, address);
    this.peer.become(caller.ok ? caller.value : nobodyAt(address));
    this.answer(id, caller.ok ? DONE : caller);
    this.held = undefined;
    this.socket.resume();
    for (const [data, isBinary] of held) this.receive(data, isBinary);
  }

  private async subscribe(id: FrameId, input: Fields): Promise<void> {
    const { gameId } = input;
    this.endWatch(gameId);
    if (this.games.size >= LIMITS.subscriptionsPerSocket)
      return this.refuseAsRead(
        id,
        refuse(
          'too_many_subscriptions',
          `A socket may watch ${LIMITS.subscriptionsPerSocket} games.`,
        ),
      );

    const stream = this.dispatcher.streams.watchGame(input, this.peer, {
      onEvent: (json) => this.writer.sendEvent(json),
      onPresence: (json) =>
        this.writer.send(
          `{"type":"presence","gameId":${JSON.stringify(gameId)},"presence":${json}}`,
        ),
    });
    this.games.set(gameId, stream);
    const answer = await stream.opened;
    if (!answer.ok && this.games.get(gameId) === stream) this.games.delete(gameId);
    this.answer(id, answer);
  }

  private unsubscribe(id: FrameId, gameId: unknown): void {
    if (typeof gameId !== 'string')
      return this.answer(id, refuse('invalid_request', 'gameId: expected text'));
    this.endWatch(gameId);
    this.answer(id, DONE);
  }

  private endWatch(gameId: unknown): void {
    this.games.get(gameId)?.end();
    this.games.delete(gameId);
  }

  private async followNews(id: FrameId, cursor: Fields): Promise<void> {
    this.news?.end();
    this.news = this.dispatcher.streams.followNews(
      cursor,
      this.peer,
      (json) => this.writer.send(`{"type":"news","news":${json}}`),
      (cause) => this.send({ type: 'newsEnded', ...cause }),
    );
    this.answer(id, await this.news.opened);
  }

  private unfollowNews(id: FrameId): void {
    this.news?.end();
    this.answer(id, DONE);
  }

  private answer(id: FrameId | null, answer: Answer<Ack>): void {
    if (!answer.ok) this.peer.wasRefused(answer.refusal.code);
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
