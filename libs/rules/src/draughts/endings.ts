/** The pieces of a placement in which both sides have a king. The stronger side has more pieces. */
export interface Material {
  readonly weakerPieces: number;
  readonly strongerPieces: number;
  readonly strongerKings: number;
  readonly weakerIsOnLongDiagonal: boolean;
  readonly strongerIsOnLongDiagonal: boolean;
}

/** A limit on the moves that may be played with some material. */
export interface Ending {
  /** For each player. */
  readonly moves: number;
  /** The count runs while this holds, and is dropped when it does not. */
  readonly holds: (material: Material) => boolean;
  /** A further condition for the count to begin, which need not last. */
  readonly begins?: (material: Material) => boolean;
  readonly restartsOnCaptureOrCrowning?: boolean;
}

type Limit = Pick<Ending, 'moves'>;

const isOneAgainstThree = ({ weakerPieces, strongerPieces }: Material) =>
  weakerPieces === 1 && strongerPieces === 3;

export const loneKingAgainstOneOrTwo = ({ moves }: Limit): Ending => ({
  moves,
  holds: ({ weakerPieces, strongerPieces }) => weakerPieces === 1 && strongerPieces <= 2,
});

export const loneKingAgainstThree = ({ moves }: Limit): Ending => ({
  moves,
  holds: isOneAgainstThree,
});

export const loneKingOnLongDiagonalAgainstThree = ({ moves }: Limit): Ending => ({
  moves,
  holds: (material) => isOneAgainstThree(material) && material.weakerIsOnLongDiagonal,
});

export const loneKingAgainstThreeKings = ({ moves }: Limit): Ending => ({
  moves,
  holds: (material) => isOneAgainstThree(material) && material.strongerKings === 3,
});

/** The three kings cannot shed the count by stepping off the diagonal. */
export const loneKingAgainstThreeKingsOnLongDiagonal = (limit: Limit): Ending => ({
  ...loneKingAgainstThreeKings(limit),
  begins: ({ strongerIsOnLongDiagonal }) => strongerIsOnLongDiagonal,
});

export const loneKingAgainstThreeOrMoreKings = ({ moves }: Limit): Ending => ({
  moves,
  holds: ({ weakerPieces, strongerKings }) => weakerPieces === 1 && strongerKings >= 3,
});

export const unchangedMaterial = ({
  fewestPieces,
  mostPieces,
  moves,
}: Limit & { fewestPieces: number; mostPieces: number }): Ending => ({
  moves,
  holds: ({ weakerPieces, strongerPieces }) =>
    weakerPieces + strongerPieces >= fewestPieces && weakerPieces + strongerPieces <= mostPieces,
  restartsOnCaptureOrCrowning: true,
});
