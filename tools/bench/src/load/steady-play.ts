import type { MovesByGame, Table } from '../moves/contender.js';
import type { Script } from '../moves/scripts.js';
import { pollUntil } from '../poll.js';
import { atPace, type Pace } from './pace.js';

interface Game extends Table {
  readonly script: Script;
  /** The plies that the opponent has had. */
  played: number;
  /** When each of the next moves was due. The first is on its way, and the others wait for it. */
  readonly dueAt: number[];
}

/** Plays games in turn at a steady rate, and times each move from when it was due. */
export class SteadyPlay {
  private readonly games: Game[] = [];
  private turn = 0;
  private unheard = 0;
  private latenciesMs: number[] = [];
  private failure?: Error;

  /** The moves of a game that is not `timed` are played like the others, but not measured. */
  add(table: Table, script: Script, timed = true): void {
    const game: Game = { ...table, script, played: 0, dueAt: [] };
    this.games.push(game);
    table.seats.forEach((seat, side) => {
      seat.failure.catch((error: Error) => (this.failure ??= error));
      seat.onMove(({ ply, move }) => {
        if ((ply - 1) % 2 === side) return;
        const dueAt = game.dueAt.shift();
        if (dueAt === undefined || ply !== game.played + 1 || move !== script[game.played])
          throw new Error(`Game ${game.gameId} gave ${move} at ply ${ply}, which was not sent.`);
        if (timed) this.latenciesMs.push(performance.now() - dueAt);
        game.played++;
        this.unheard--;
        if (game.dueAt.length > 0) this.sendNext(game);
      });
    });
  }

  /** Gives each move's time to the opponent, in ms, once all have arrived. */
  async play(pace: Pace): Promise<number[]> {
    this.latenciesMs = [];
    await atPace(pace, (dueAt) => {
      const game = this.games[this.turn++ % this.games.length] as Game;
      this.unheard++;
      if (game.dueAt.push(dueAt) === 1) this.sendNext(game);
    });
    await pollUntil('the last moves to arrive', () =>
      this.failure ? Promise.reject(this.failure) : Promise.resolve(this.unheard === 0),
    );
    return this.latenciesMs;
  }

  played(): MovesByGame {
    return new Map(this.games.map((game) => [game.gameId, game.script.slice(0, game.played)]));
  }

  leave(): void {
    for (const { seats } of this.games) for (const seat of seats) seat.leave();
  }

  private sendNext({ gameId, seats, script, played }: Game): void {
    const move = script[played];
    if (!move)
      throw new Error(`Game ${gameId} has no moves left: play more games, or for less long.`);
    const mover = seats[played % 2 === 0 ? 0 : 1];
    mover.send(mover.encodeMove({ ply: played + 1, move }));
  }
}
