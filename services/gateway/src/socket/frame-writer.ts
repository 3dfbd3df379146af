import type { Duplex } from 'node:stream';
import { LIMITS } from '@crownhead/contracts';
import { Sender, type WebSocket } from 'ws';
import { slowSocketsClosed } from '../overload/metrics.js';

declare module 'ws' {
  /** Exported by ws, but missing from its types. */
  const Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[] };
}

export const TRY_AGAIN_LATER = 1013;

/** Dropping a frame would freeze the client for good. Closed, it resumes by `seq`. */
export function closeAsSlow(socket: WebSocket): void {
  if (socket.readyState === socket.OPEN) slowSocketsClosed.inc();
  socket.close(TRY_AGAIN_LATER, 'Too much was left unread.');
}

const WHOLE_TEXT = { fin: true, opcode: 1 };

const frameOf = (text: string) => Sender.frame(Buffer.from(text), WHOLE_TEXT);

/** An event goes to all of its subscribers in a row, so it is framed once. */
const lastEvent = { json: '', frame: Buffer.alloc(0) };

/**
 * Sends all that a socket gets in one turn of the event loop, such as an ack and its event, in one
 * plain write. `socket.send` on a corked stream would do the same at several times the cost.
 */
export class FrameWriter {
  private static waiting: FrameWriter[] = [];
  private parts: Buffer[] = [];

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
  ) {}

  send(text: string): void {
    for (const part of frameOf(text)) this.add(part);
  }

  sendEvent(json: string): void {
    if (json !== lastEvent.json) {
      lastEvent.json = json;
      lastEvent.frame = Buffer.concat(frameOf(`{"type":"event","event":${json}}`));
    }
    this.add(lastEvent.frame);
  }

  private add(part: Buffer): void {
    if (this.parts.length === 0 && FrameWriter.waiting.push(this) === 1)
      process.nextTick(FrameWriter.flushAll);
    this.parts.push(part);
  }

  private static flushAll(this: void): void {
    for (const writer of FrameWriter.waiting.splice(0)) writer.flush();
  }

  private flush(): void {
    const { socket, parts } = this;
    this.parts = [];
    if (socket.readyState !== socket.OPEN) return;
    this.stream.write(parts.length === 1 ? parts[0] : Buffer.concat(parts));
    if (socket.bufferedAmount > LIMITS.unreadBytes) closeAsSlow(socket);
  }
}
