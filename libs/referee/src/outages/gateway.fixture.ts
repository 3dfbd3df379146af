import { Pulse } from '@crownhead/clocks';

const CLOSE_SOCKETS_AFTER_MS = 5_000;

/** A gateway process, with its real heartbeats. It learns of games only from deliveries. */
export class Gateway {
  pulse = new Pulse();
  games = [];
  requests = [];
  deliveries = [];

  constructor(id, slot) {
    Object.assign(this, { id, slot });
  }

  takesSockets(now) {
    return now - this.pulse.answeredAt < CLOSE_SOCKETS_AFTER_MS;
  }

  /** Returns the message for the owner, if there is anything to say. */
  tick(now, overloaded) {
    for (const { games, heartbeat } of this.deliveries.splice(0)) {
      this.games = games;
      if (heartbeat) this.pulse.answered(heartbeat.number, now);
    }
    if (overloaded) {
      this.requests = [];
      this.pulse.moveWasShed();
    }
    const heartbeat = this.pulse.next(now);
    const requests = this.requests.splice(0);
    return heartbeat || requests.length > 0 ? { gateway: this, heartbeat, requests } : undefined;
  }
}
