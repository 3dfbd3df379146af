import {
  advance,
  afterTakeover,
  heardUntil,
  isDown,
  NEW_PARTITION,
  withHeartbeat,
} from '@crownhead/clocks';
import { SYSTEM_ACTOR } from '@crownhead/contracts';
import { GAME_ID } from '../game.fixture.js';
import { createGame, creditOutage, decide, expire } from '../index.js';

/** A partition's owner, with the real uptime and referee. A game is named by its index. */
export class Owner {
  uptime = NEW_PARTITION;
  games = [];
  skewMs = 0;

  constructor(onEvent) {
    this.onEvent = onEvent;
  }

  /** Another process reads the partition's row. */
  takeOver(skewMs) {
    this.uptime = afterTakeover(JSON.parse(JSON.stringify(this.uptime)));
    this.skewMs = skewMs;
  }

  take({ receivedAt, setup, expiry, gateway, heartbeat, requests = [] }) {
    const wasDown = isDown(this.uptime);
    this.uptime = advance(this.uptime, receivedAt + this.skewMs);
    if (wasDown && !isDown(this.uptime))
      this.games.forEach((state, game) => this.#record(game, creditOutage(state, this.#context())));

    if (setup) this.#record(this.games.length, createGame(GAME_ID, setup, this.#context()));
    if (expiry) {
      const { game, seq } = expiry;
      this.#record(game, expire(this.games[game], seq, heardUntil(this.uptime), this.#context()));
    }
    for (const { game, side, command } of requests)
      this.#record(game, decide(this.games[game], command, this.#context(side)));
    if (heartbeat) this.uptime = withHeartbeat(this.uptime, gateway.id, heartbeat.good);
  }

  #context(actor = SYSTEM_ACTOR) {
    return { actor, commandId: 'c', now: this.uptime.now, downtimeMs: this.uptime.downtimeMs };
  }

  #record(game, { state, events }) {
    if (events.length === 0) return;
    this.games = Object.assign([...this.games], { [game]: state });
    for (const { event } of events) this.onEvent(game, event);
  }
}
