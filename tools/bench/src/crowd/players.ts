import { makeMany, type Pace } from '../load/pace.js';
import { SteadyPlay } from '../load/steady-play.js';
import { Tables } from '../load/tables.js';
import { type Script, writeScripts } from '../moves/scripts.js';

/** Long, since the first games go on through every case. */
const SCRIPTS = { count: 20, plies: 160 };

/** One generator's share of the games. */
export class Players {
  private readonly scripts = writeScripts(SCRIPTS.count, () => true, SCRIPTS.plies);
  private readonly games = new SteadyPlay();
  private readonly tables: Tables;

  constructor(urls: string[], localAddress: string) {
    this.tables = new Tables(urls, localAddress);
  }

  /** Gives the new games' ids. */
  seat(count: number, timed: boolean): Promise<string[]> {
    return makeMany(count, async (index) => {
      const table = await this.tables.open();
      this.games.add(table, this.scripts[index % SCRIPTS.count] as Script, timed);
      return table.gameId;
    });
  }

  play(pace: Pace): Promise<number[]> {
    return this.games.play(pace);
  }

  played() {
    return [...this.games.played()];
  }
}
