import type { Duplex } from 'node:stream';
import { LIMITS } from '@crownhead/contracts';
import type { WebSocket } from 'ws';

export const TRY_AGAIN_LATER = 1013;

/** Sends all that a socket gets in one turn of the event loop, such as an ack and its event, in one write. */
export class FrameWriter {
  private static corked: FrameWriter[] = [];
  private isCorked = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
  ) {}

  send(text: string): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (!this.isCorked) {
      this.isCorked = true;
      this.stream.cork();
      if (FrameWriter.corked.push(this) === 1) process.nextTick(FrameWriter.flushAll);
    }
    this.socket.send(text);
  }

  private static flushAll(this: void): void {
    const writers = FrameWriter.corked;
    FrameWriter.corked = [];
    for (const writer of writers) {
      writer.isCorked = false;
      writer.stream.uncork();
      // Dropping a frame would freeze the client for good. Closed, it resumes by `seq`.
      if (writer.socket.bufferedAmount > LIMITS.unreadBytes)
        writer.socket.close(TRY_AGAIN_LATER, 'Too much was left unread.');
    }
  }
}
