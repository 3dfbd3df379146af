/** What a search knows of one family of games. Each answer is about a board's present position. */
export interface Judge {
  /** Whether a player can always mark time, so that having the move is never a burden. */
  readonly hasSpareMoves: boolean;
  /** For the side to move, once its moves have been generated. */
  evaluate(): number;
  /** Whether the opponent threatens so much that `evaluate` cannot be trusted. */
  isThreatened(): boolean;
}
