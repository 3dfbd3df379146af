export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Thinking {
  readonly level: Level;
  /** The most that the whole call may take. The default is a second. */
  readonly movetimeMs?: number;
  /** In milliseconds, from any origin. */
  now(): number;
  /** From 0 up to, but not including, 1. */
  random(): number;
}

/** How far a player looks, and how well it judges what it sees. */
export interface Skill {
  /** Plies in which every move is tried. */
  readonly depth: number;
  /** Positions that it may look at. */
  readonly nodes: number;
  /** The ply at which it stops following captures, and judges the board as it stands. */
  readonly sight: number;
  /** Each move is liked by a random amount below this, in hundredths of a man. */
  readonly whim: number;
}

export const FULL_SKILL: Skill = { depth: 64, nodes: Infinity, sight: 120, whim: 4 };

/** Sees a move, the capture that answers it and the recapture, so it walks into shots. */
const BEGINNER: Skill = { depth: 1, nodes: Infinity, sight: 3, whim: 30 };

/** Now and then a beginner plays what looks good without asking what the answer is. */
const LAPSE_CHANCE = 0.15;

const CLUB_PLAYER: Skill = { ...FULL_SKILL, nodes: 1_500, whim: 16 };

export function skillFor(thinking: Thinking): Skill {
  switch (thinking.level) {
    case 'easy':
      return thinking.random() < LAPSE_CHANCE ? { ...BEGINNER, sight: 1 } : BEGINNER;
    case 'normal':
      return CLUB_PLAYER;
    case 'hard':
      return FULL_SKILL;
  }
}
