import type { AttendanceReport, PresenceUpdate } from '@crownhead/live';
import { Room, type Visit } from './room.js';

/**
 * This gateway's rooms of one partition, and their exchange with its owner. Messages are numbered
 * both ways, and a loss in either is mended by a whole report, which the owner answers in full.
 */
export class PartitionRooms {
  private readonly rooms = new Map<string, Room>();
  private readonly changed = new Set<Room>();
  /** Those with listeners who have yet to be told the latest. */
  private readonly unannounced = new Set<Room>();
  private lastReport = 0;
  private lastUpdate = 0;
  private owesWhole = true;

  enter(gameId: string, visit: Visit): Room {
    let room = this.rooms.get(gameId);
    if (!room) this.rooms.set(gameId, (room = new Room(gameId)));
    room.visits.add(visit);
    this.touch(room);
    return room;
  }

  /** An empty room stays until the next report, so a subscription that is replaced leaves no trace. */
  leave(room: Room, visit: Visit): void {
    if (!room.visits.delete(visit)) return;
    this.touch(room);
    if (room.visits.size === 0 && !room.seats) this.rooms.delete(room.gameId);
  }

  touch(room: Room): void {
    if (room.seats && this.rooms.get(room.gameId) === room) this.changed.add(room);
  }

  /** Undefined if there is nothing to say, and no heartbeat to say it with. */
  report(withHeartbeat: boolean): AttendanceReport | undefined {
    const whole = this.owesWhole;
    if (!withHeartbeat && !whole && this.changed.size === 0) return undefined;
    const games: AttendanceReport['games'] = [];
    for (const room of whole ? this.rooms.values() : this.changed) {
      const attendance = room.attendance();
      if (attendance) games.push([room.gameId, attendance]);
      if (room.visits.size === 0) this.rooms.delete(room.gameId);
    }
    this.changed.clear();
    this.owesWhole = false;
    return { number: ++this.lastReport, whole, games };
  }

  hear({ number, wantsWhole, games }: PresenceUpdate): void {
    this.owesWhole ||= wantsWhole || number !== this.lastUpdate + 1;
    this.lastUpdate = number;
    for (const [gameId, sum] of games) {
      const room = this.rooms.get(gameId);
      if (!room) continue;
      room.hear(sum);
      this.unannounced.add(room);
    }
  }

  announce(now: number): void {
    for (const room of this.unannounced) if (room.announce(now)) this.unannounced.delete(room);
  }
}
