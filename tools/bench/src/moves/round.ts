import type { MovesByGame, Table } from './contender.js';
import type { Script } from './scripts.js';

export interface Game extends Table {
  readonly script: Script;
}

export interface RoundLimits {
  /** After this time nobody starts a move, and the round ends with those on their way. */
  readonly playMs: number;
  /** How long those may take. */
  readonly graceMs: number;
}

export interface PlayedRound {
  readonly played: MovesByGame;
  /** For each move, from its sending until the opponent had it. */
  readonly latenciesMs: readonly number[];
}

interface Progress {
  timeIsUp: boolean;
  readonly latenciesMs: number[];
}

/** Returns the function that plays the game, and resolves to its moves once both sides have all. */
function prepareGame({ gameId, seats, script }: Game, progress: Progress): () => Promise<Script> {
  const moverOf = (index: number) => seats[index % 2 === 0 ? 0 : 1];
  const frames = script.map((move, index) => moverOf(index).encodeMove({ ply: index + 1, move }));
  let sent = 0;
  let sentAt = 0;
  let deliveries = 0;

  function sendNext(now: number): void {
    const frame = frames[sent];
    if (!frame || progress.timeIsUp) return;
    sentAt = now;
    moverOf(sent++).send(frame);
  }

  const finished = new Promise<Script>((resolve) => {
    for (const seat of seats) {
      let heard = 0;
      seat.onMove(({ ply, move }) => {
        if (ply !== heard + 1 || ply > sent || move !== script[heard]) {
          const expected = heard < sent ? `${script[heard]} at ply ${heard + 1}` : 'nothing';
          throw new Error(`Game ${gameId} gave ${move} at ply ${ply}; expected ${expected}.`);
        }
        if (moverOf(heard++) !== seat) {
          const now = performance.now();
          progress.latenciesMs.push(now - sentAt);
          sendNext(now);
        }
        if (++deliveries === 2 * sent) resolve(script.slice(0, sent));
      });
    }
  });

  return () => {
    sendNext(performance.now());
    return finished;
  };
}

/** Encodes every frame ahead of time, and returns the function that plays all games at once. */
export function prepareRound(
  games: readonly Game[],
  { playMs, graceMs }: RoundLimits,
): () => Promise<PlayedRound> {
  const progress: Progress = { timeIsUp: false, latenciesMs: [] };
  const prepared = games.map((game) => ({ id: game.gameId, play: prepareGame(game, progress) }));
  const failures = games.flatMap(({ seats }) => seats.map(({ failure }) => failure));

  return async () => {
    let timer: NodeJS.Timeout | undefined;
    const stall = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        progress.timeIsUp = true;
        timer = setTimeout(() => reject(new Error('A move never reached both players.')), graceMs);
      }, playMs);
    });
    try {
      const all = Promise.all(prepared.map(async ({ id, play }) => [id, await play()] as const));
      const played = new Map(await Promise.race([all, stall, ...failures]));
      return { played, latenciesMs: progress.latenciesMs };
    } finally {
      clearTimeout(timer);
    }
  };
}
