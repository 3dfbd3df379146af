import type { Variant } from '@crownhead/rules';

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
  /** It plays perfectly when up to this many kings face a lone one. */
  readonly kingsMastered: number;
}

export const FULL_SKILL: Skill = {
  depth: 64,
  nodes: Infinity,
  sight: 120,
  whim: 4,
  kingsMastered: 3,
};

/** Sees a move, the capture that answers it and the recapture, so it walks into shots. */
const BEGINNER: Skill = { depth: 1, nodes: Infinity, sight: 3, whim: 30, kingsMastered: 0 };

/**
 * How often a beginner plays what looks good without asking what the answer is. A capture that
 * takes a sum to find is missed more often than a jump.
 */
const LAPSE_CHANCE: Record<Variant['family'], number> = { draughts: 0.2, 'co-toan': 0.45 };

const CLUB_PLAYER: Skill = { ...FULL_SKILL, nodes: 2_000, whim: 16, kingsMastered: 2 };

export function skillFor(thinking: Thinking, family: Variant['family']): Skill {
  switch (thinking.level) {
    case 'easy':
      return thinking.random() < LAPSE_CHANCE[family] ? { ...BEGINNER, sight: 1 } : BEGINNER;
    case 'normal':
      return CLUB_PLAYER;
    case 'hard':
      return FULL_SKILL;
  }
}
