import { WebSocket } from 'ws';

const SEATING_MS = 60_000;

export interface Move {
  readonly ply: number;
  readonly move: string;
}

/** One server's wire protocol, as one player speaks it. */
export interface Dialect {
  readonly binary: boolean;
  /** Sent as soon as the socket opens. */
  readonly greeting?: Buffer;
  encodeMove(move: Move): Buffer;
  /** Decodes a whole frame, and throws if it is a refusal. */
  read(frame: Buffer, reply: (frame: Buffer) => void): Move | 'seated' | undefined;
}

export interface Seat {
  encodeMove(move: Move): Buffer;
  send(frame: Buffer): void;
  /** Hears each move of the game, the player's own included. What it throws fails the seat. */
  onMove(listener: (move: Move) => void): void;
  /** Rejects on a refusal or a lost connection. */
  readonly failure: Promise<never>;
  leave(): void;
}

export const jsonFrame = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

/** Every server is driven through this one client, so that only the dialects differ. */
export function takeSeat(url: string, dialect: Dialect, localAddress?: string): Promise<Seat> {
  const socket = new WebSocket(url, { perMessageDeflate: false, localAddress });
  const sendOptions = { binary: dialect.binary };
  const send = (frame: Buffer) => socket.send(frame, sendOptions);
  let hear: (move: Move) => void = ({ move }) => {
    throw new Error(`${move} arrived before the game began.`);
  };

  return new Promise((resolve, reject) => {
    const failure = new Promise<never>((_, fail) => {
      const timer = setTimeout(() => fail(new Error(`No seat was given at ${url}.`)), SEATING_MS);
      socket.on('open', () => dialect.greeting && send(dialect.greeting));
      socket.on('error', fail);
      socket.on('close', (code) => {
        clearTimeout(timer);
        fail(new Error(`A player's socket closed with code ${code}.`));
      });
      socket.on('message', (frame: Buffer) => {
        try {
          const heard = dialect.read(frame, send);
          if (heard === 'seated') {
            clearTimeout(timer);
            resolve(seat);
          } else if (heard) hear(heard);
        } catch (error) {
          fail(error);
        }
      });
    });
    const seat: Seat = {
      encodeMove: dialect.encodeMove,
      send,
      onMove: (listener) => (hear = listener),
      failure,
      leave: () => socket.terminate(),
    };
    failure.catch((error: unknown) => {
      seat.leave();
      reject(error);
    });
  });
}
