import { randomUUID } from 'node:crypto';
import { OPERATOR } from '@crownhead/contracts';
import { LiveStore, ROLL_CALL_MS, rollChannel } from '@crownhead/live';
import { BackgroundLoop } from '@crownhead/log';
import { Notices, Services } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import type { WebSocket } from 'ws';
import { Tokens } from '../dispatch/tokens.js';
import { socketsOpen } from '../overload/metrics.js';
import { Peer } from './peer.js';
import { cutSlowest } from './unread.js';

const MEASURE_CHECK_MS = 250;
const PLAYERS_PER_CALL = 10_000;

/** This gateway's open sockets, and what is done for each while it stands for a player. */
@Injectable()
export class Peers implements OnModuleDestroy {
  private readonly gatewayId = randomUUID();
  private readonly open = new Set<Peer>();
  private readonly measuring = setInterval(() => this.measure(), MEASURE_CHECK_MS);
  private readonly rollCall = new BackgroundLoop(new Logger('Peers'), () => this.callRoll(), {
    pollMs: ROLL_CALL_MS,
  });

  constructor(
    @Inject(Tokens) private readonly tokens: Tokens,
    @Inject(Notices) notices: Notices,
    @Inject(Services) private readonly services: Services,
    @Inject(LiveStore) private readonly live: LiveStore,
  ) {
    // Tokens listens already, and so hears first.
    notices.listen(() => this.findLapses());
  }

  add(socket: WebSocket, address: string): Peer {
    const peer = new Peer(socket, address);
    this.open.add(peer);
    socket.once('close', () => this.open.delete(peer));
    return peer;
  }

  onModuleDestroy(): Promise<void> {
    clearInterval(this.measuring);
    return this.rollCall.stop();
  }

  private findLapses(): void {
    for (const peer of this.open) {
      const { credential } = peer.caller;
      const lapse = credential && this.tokens.revocations.lapseOf(credential);
      if (lapse) peer.lapse(lapse.refusal);
    }
  }

  private measure(): void {
    socketsOpen.set(this.open.size);
    cutSlowest(this.open);
    const startedAt = performance.now();
    // A ping is timed afresh, or the pings before it would count as its player's lag.
    for (const { playerId, roundTrip } of this.open)
      if (playerId !== null && roundTrip.isDue(startedAt))
        roundTrip.measureIfDue(performance.now());
  }

  /** Counts these players as online, and keeps their tickets alive. The next makes good a failure. */
  private async callRoll(): Promise<void> {
    const players = new Set<string>();
    for (const { playerId } of this.open) if (playerId !== null) players.add(playerId);
    players.delete(OPERATOR);
    const { gatewayId, open } = this;
    this.live.publish(rollChannel, { gatewayId, sockets: open.size, playerIds: [...players] });
    for (const playerIds = [...players]; playerIds.length > 0;)
      await this.services.call('keepTicketsAlive', {
        playerIds: playerIds.splice(0, PLAYERS_PER_CALL),
      });
  }
}
