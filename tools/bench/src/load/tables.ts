import { SOCKET_PATH } from '@crownhead/contracts';
import type { Table } from '../moves/contender.js';
import { createDialect } from '../moves/contenders/crownhead.js';
import { type Seat, takeSeat } from '../moves/seat.js';
import { Api } from './api.js';

/** However slow the machine, nobody loses on time. */
const LONG_CLOCK = { kind: 'fischer', mainMs: 3_600_000, incrementMs: 0 };

/** Seats new guests, each on a socket of their own. Gateways take turns, as behind a balancer. */
export class Tables {
  private readonly api: Api;
  private sockets = 0;

  constructor(
    private readonly urls: readonly string[],
    private readonly localAddress?: string,
  ) {
    this.api = new Api(urls[0] as string);
  }

  async open(): Promise<Table> {
    const [host, friend] = await Promise.all([this.api.newGuest(), this.api.newGuest()]);
    const gameId = await this.api.newGame([host, friend], LONG_CLOCK);
    return {
      gameId,
      seats: await Promise.all([this.join(host, gameId), this.join(friend, gameId)]),
    };
  }

  async watch(gameId: string): Promise<Seat> {
    return this.join(await this.api.newGuest(), gameId);
  }

  private join(token: string, gameId: string): Promise<Seat> {
    const url = this.urls[this.sockets++ % this.urls.length] as string;
    return takeSeat(url + SOCKET_PATH, createDialect(token, gameId), this.localAddress);
  }
}
