import type { PlayerCommand } from '@crownhead/contracts';
import type { GameState } from '@crownhead/referee';
import type { Side } from '@crownhead/rules';
import { acceptsDraw, chooseMove, type Thinking } from '@crownhead/search';

/** What the computer on `side` does now, if anything. It answers an offer before it moves. */
export function nextCommand(
  { setup, position, drawOffer, ending }: GameState,
  side: Side,
  means: Omit<Thinking, 'level'>,
): PlayerCommand | undefined {
  const level = setup.players[side].computer;
  if (!level || ending || position.outcome) return undefined;
  const thinking = { ...means, level };
  if (drawOffer && drawOffer.by !== side) {
    const accept = acceptsDraw(position, side, thinking);
    return { type: 'AnswerDraw', offerSeq: drawOffer.seq, accept };
  }
  if (position.turn !== side) return undefined;
  return { type: 'PlayMove', ply: position.ply + 1, move: chooseMove(position, thinking).move };
}
