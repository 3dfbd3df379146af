import type { Installation } from '../load/installation.js';
import { Line, type Reply } from '../load/line.js';
import { type Script, writeScripts } from '../moves/scripts.js';

const PAIRS = 50;
const SCRIPTS = { count: 10, plies: 160 };

interface Game {
  readonly id: string;
  readonly lines: readonly Line[];
  readonly script: Script;
  /** The plies that the server has said are played. */
  played: number;
}

export interface Tally {
  offered: number;
  /** Offered while the same move was on its way, because every game had one. */
  doubled: number;
  readonly answers: Map<string, number>;
  /** Of the moves that were accepted. */
  readonly latenciesMs: number[];
}

const newTally = (): Tally => ({ offered: 0, doubled: 0, answers: new Map(), latenciesMs: [] });

function kindOf(reply: Reply): string {
  if (reply.type === 'ack') return 'accepted';
  return reply.code === 'wrong_ply' || reply.code === 'not_your_turn'
    ? 'played already'
    : `${reply.code}: ${reply.message.split('.')[0]}`;
}

/** Many games, of which any that has no move on its way can offer its next. */
export class Games {
  readonly all: Game[] = [];
  unanswered = 0;
  onAnswer?: () => void;
  private tally = newTally();
  /** Those whose turn it is, last first, and those that come after them. */
  private due: Game[] = [];
  private answered: Game[] = [];
  private lastDoubled = 0;

  async open(installation: Installation, count: number, timeControl: object): Promise<void> {
    const scripts = writeScripts(SCRIPTS.count, () => true, SCRIPTS.plies);
    let begun = 0;
    const openInTurn = async () => {
      const tokens = [await installation.newGuest(), await installation.newGuest()];
      const lines = await Promise.all(
        tokens.map((token) => Line.open(installation.system.url, token)),
      );
      while (begun < count) {
        const script = scripts[begun++ % scripts.length] as Script;
        const id = await installation.newGame(tokens, timeControl);
        await Promise.all(lines.map((line) => line.require({ type: 'subscribe', gameId: id })));
        this.all.push({ id, lines, script, played: 0 });
      }
    };
    await Promise.all(Array.from({ length: Math.max(PAIRS, count / 400) }, openInTurn));
    this.due = [...this.all];
  }

  /** Answers count in the tally of their moves, whenever they come. */
  startTally(): Tally {
    return (this.tally = newTally());
  }

  offer(): void {
    if (this.due.length === 0) [this.due, this.answered] = [this.answered.reverse(), []];
    const free = this.due.pop();
    const game = free ?? (this.all[this.lastDoubled++ % this.all.length] as Game);
    const { tally } = this;
    const ply = game.played + 1;
    const move = game.script[game.played];
    if (!move) return;
    const sentAt = performance.now();
    tally.offered++;
    if (!free) tally.doubled++;
    this.unanswered++;
    const fields = `"type":"move","gameId":"${game.id}","ply":${ply},"move":"${move}"`;
    game.lines[game.played % 2]?.send(fields, (reply) => {
      const kind = kindOf(reply);
      tally.answers.set(kind, (tally.answers.get(kind) ?? 0) + 1);
      if (kind === 'accepted') tally.latenciesMs.push(performance.now() - sentAt);
      if (kind === 'accepted' || kind === 'played already')
        game.played = Math.max(game.played, ply);
      if (free && game.played < game.script.length) this.answered.push(game);
      this.unanswered--;
      this.onAnswer?.();
    });
  }
}
