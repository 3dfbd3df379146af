import { randomInt } from 'node:crypto';
import { type Client, createClient, CrownheadError } from '@crownhead/client';
import type { Game, GameEvent, VariantInfo } from '@crownhead/contracts';
import { drawBoard } from '../demo/board.js';
import { checkGame } from '../demo/check.js';
import { describeEvent, describeResult } from '../demo/commentary.js';

export async function demo({ url, variant: id }: { url: string; variant: string }): Promise<void> {
  const variant = await findVariant(url, id);
  const players = { first: createClient({ url }), second: createClient({ url }) };
  try {
    await players.first.createGuest({ nickname: 'An' });
    await players.second.createGuest({ nickname: 'Bình' });
    const invite = await players.first.createInvite({ variant: id, side: 'first' });
    const { gameId } = await players.second.acceptInvite({ code: invite.code });
    const start = await players.first.getGame({ gameId });

    console.log([variant.name, variant.credit, variant.motto].filter(Boolean).join('\n'));
    console.log(`An invites Bình with ${invite.url}, and game ${gameId} starts.`);
    console.log(`\n${drawBoard(variant, start.pieces)}\n`);
    const [end, log, opponentsLog] = await Promise.all([
      playOut(players, start),
      readLog(players.first, gameId, (event) => console.log(describeEvent(event, start))),
      readLog(players.second, gameId),
    ]);
    console.log(`\n${drawBoard(variant, end.pieces)}\n\n${describeResult(end)}`);

    checkGame(end, log, opponentsLog);
    console.log(`Verified: ${log.length} events, by replay and hash chain.`);
  } finally {
    players.first.close();
    players.second.close();
  }
}

async function findVariant(url: string, id: string): Promise<VariantInfo> {
  const { items } = await createClient({ url, retryForMs: 0 })
    .listVariants()
    .catch((error: unknown) => {
      const isAbsent = error instanceof CrownheadError && error.status === undefined;
      if (!isAbsent) throw error;
      throw new Error(`No server answers at ${url}. Run "npm start" first, or give --url.`);
    });
  const variant = items.find((item) => item.id === id);
  if (variant) return variant;
  throw new Error(`The server has no variant "${id}", only ${items.map((v) => v.id).join(', ')}.`);
}

/** Each side plays at random, and captures when it can. */
async function playOut(players: Record<Game['turn'], Client>, start: Game): Promise<Game> {
  let game = start;
  while (game.status === 'playing') {
    const captures = game.legalMoves.filter((move) => move.includes('x'));
    const choices = captures.length > 0 ? captures : game.legalMoves;
    const move = choices[randomInt(choices.length)] as string;
    game = await players[game.turn].move({ gameId: game.id, ply: game.ply + 1, move });
  }
  return game;
}

async function readLog(client: Client, gameId: string, onEvent?: (event: GameEvent) => void) {
  const log: GameEvent[] = [];
  for await (const event of client.watch(gameId)) {
    log.push(event);
    onEvent?.(event);
    if (event.type === 'GameEnded') break;
  }
  return log;
}
