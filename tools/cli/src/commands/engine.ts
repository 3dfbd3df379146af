import { createInterface } from 'node:readline';
import type { Position, Variant } from '@crownhead/rules';
import { chooseMove, type Level, type Thinking } from '@crownhead/search';
import { variantNamed } from '../variant-named.js';

export interface EngineOptions {
  readonly level: Level;
  readonly movetime?: number;
}

const MAX_MOVETIME_MS = 600_000;

export async function engine(variantId: string, options: EngineOptions): Promise<void> {
  const { level, movetime } = options;
  if (movetime !== undefined && (movetime < 1 || movetime > MAX_MOVETIME_MS))
    throw new Error(`--movetime is from 1 to ${MAX_MOVETIME_MS} ms`);
  const answer = answerer(variantNamed(variantId), {
    level,
    movetimeMs: movetime,
    now: () => performance.now(),
    random: Math.random,
  });

  // Once nobody reads the answers, as after `head`, the work is done.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (!line.trim()) continue;
    await new Promise((written) => process.stdout.write(`${answer(line)}\n`, written));
  }
}

/** Gives a function from a line of input to its line of output. */
export function answerer(variant: Variant, thinking: Thinking): (fen: string) => string {
  let afterLastAnswer: Position | undefined;

  return (fen) => {
    const read = variant.fromFen(fen, variant.defaultOptions);
    if (!read.ok) return `error: bad FEN: ${read.message}`;
    const { outcome } = read.position;
    if (outcome) return `error: the game is over: ${outcome.reason}`;

    const position = continuing(afterLastAnswer, read.position.fen()) ?? read.position;
    const { move } = chooseMove(position, thinking);
    afterLastAnswer = after(position, move);
    return move;
  };
}

/** A FEN has no history. One that goes on from the last answer is given that game's. */
function continuing(last: Position | undefined, fen: string): Position | undefined {
  if (!last) return undefined;
  const followers = [last, ...last.legalMoves().map((move) => after(last, move))];
  return followers.find((position) => !position.outcome && position.fen() === fen);
}

function after(position: Position, move: string): Position {
  const played = position.play(move);
  if (!played.ok) throw new Error(`${move} is refused in ${position.fen()}: ${played.message}`);
  return played.position;
}
