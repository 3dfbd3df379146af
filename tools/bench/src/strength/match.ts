import { opponentOf, type Position, type Side } from '@crownhead/rules';

export type Player = (position: Position) => Promise<Turn> | Turn;

export interface Turn {
  readonly move: string;
  readonly depth: number;
}

/** Sums over the moves in which a player had a choice. */
export interface Effort {
  moves: number;
  ms: number;
  depth: number;
}

/** Wins and losses are the favourite's. */
export interface MatchResult {
  wins: number;
  draws: number;
  losses: number;
  readonly favourite: Effort;
  readonly underdog: Effort;
}

export const scoreOf = ({ wins, draws, losses }: MatchResult): number =>
  (wins + draws / 2) / (wins + draws + losses);

export function after(position: Position, move: string): Position {
  const played = position.play(move);
  if (!played.ok) throw new Error(`${move} is refused in ${position.fen()}: ${played.message}`);
  return played.position;
}

/** Plays each opening twice, with sides swapped, until our rules end the game. */
export async function playMatch(
  openings: readonly Position[],
  favourite: Player,
  underdog: Player,
): Promise<MatchResult> {
  const noEffort = () => ({ moves: 0, ms: 0, depth: 0 });
  const result = { wins: 0, draws: 0, losses: 0, favourite: noEffort(), underdog: noEffort() };

  async function playGame(opening: Position, favouriteSide: Side) {
    let position = opening;
    while (!position.outcome) {
      const move = await (position.turn === favouriteSide
        ? takeTurn(position, favourite, result.favourite)
        : takeTurn(position, underdog, result.underdog));
      position = after(position, move);
    }
    const { winner } = position.outcome;
    result[winner === null ? 'draws' : winner === favouriteSide ? 'wins' : 'losses']++;
  }

  for (const opening of openings) {
    await playGame(opening, opening.turn);
    await playGame(opening, opponentOf(opening.turn));
  }
  return result;
}

/** A forced move is made for either player, and counts toward neither's time. */
async function takeTurn(position: Position, player: Player, effort: Effort): Promise<string> {
  const moves = position.legalMoves();
  if (moves.length === 1) return moves[0]!;
  const start = performance.now();
  const { move, depth } = await player(position);
  effort.ms += performance.now() - start;
  effort.depth += depth;
  effort.moves++;
  return move;
}
