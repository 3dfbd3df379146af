import { partitionOfGame } from '@crownhead/contracts';
import { LiveStore, presenceUpdateChannel } from '@crownhead/live';
import { BackgroundLoop } from '@crownhead/log';
import { Services } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import type { JsonListener } from '../dispatch/ports.js';
import { OwnerLink } from '../games/owner-link.js';
import type { Peer } from '../socket/peer.js';
import { PartitionRooms } from './partition-rooms.js';
import type { Room } from './room.js';

const LOOK_UP_SPACING_MS = 50;
const LOOK_UP_AGAIN_MS = 1_000;
const GAMES_PER_LOOK_UP = 1_000;

/** Tells each game's owner who watches here, and tells watchers what the owner makes of it. */
@Injectable()
export class Presences implements OnModuleDestroy {
  private readonly partitions = new Map<number, PartitionRooms>();
  private readonly withoutSeats = new Map<Room, PartitionRooms>();
  private readonly seatFinder = new BackgroundLoop(
    new Logger('Presences'),
    () => this.lookUpSeats(),
    { spacingMs: LOOK_UP_SPACING_MS, pollMs: LOOK_UP_AGAIN_MS },
  );
  private readonly stopListening: () => void;

  constructor(
    @Inject(OwnerLink) link: OwnerLink,
    @Inject(LiveStore) live: LiveStore,
    @Inject(Services) private readonly services: Services,
  ) {
    link.reporter = (partition, withHeartbeat) => this.roomsOf(partition).report(withHeartbeat);
    // An update comes with every heartbeat, which gives what was put off its turn.
    this.stopListening = live.subscribe(presenceUpdateChannel(link.id), (update) => {
      const rooms = this.roomsOf(update.partition);
      rooms.hear(update);
      rooms.announce(performance.now());
    });
  }

  /** Counts a socket as watching a game, until the returned function is called. */
  attend(gameId: string, peer: Peer, listener?: JsonListener): () => void {
    const rooms = this.roomsOf(partitionOfGame(gameId) ?? -1);
    const visit = { peer, listener };
    const room = rooms.enter(gameId, visit);
    if (!room.seats) {
      this.withoutSeats.set(room, rooms);
      this.seatFinder.wake();
    }
    const stopListening = peer.onChange(() => rooms.touch(room));
    return () => {
      stopListening();
      rooms.leave(room, visit);
      if (room.visits.size === 0) this.withoutSeats.delete(room);
    };
  }

  onModuleDestroy(): Promise<void> {
    this.stopListening();
    return this.seatFinder.stop();
  }

  private roomsOf(partition: number): PartitionRooms {
    let rooms = this.partitions.get(partition);
    if (!rooms) this.partitions.set(partition, (rooms = new PartitionRooms()));
    return rooms;
  }

  private async lookUpSeats(): Promise<void> {
    for (const waiting = [...this.withoutSeats]; waiting.length > 0;) {
      const batch = waiting.splice(0, GAMES_PER_LOOK_UP);
      const seats = await this.services.call('getSeats', {
        gameIds: batch.map(([room]) => room.gameId),
      });
      if (!seats.ok) return;
      batch.forEach(([room, rooms], index) => {
        room.seats = seats.value[index] ?? undefined;
        if (room.seats) this.withoutSeats.delete(room);
        rooms.touch(room);
      });
    }
  }
}
