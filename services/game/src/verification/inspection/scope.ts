/** The games to verify: one, or those that were created from `from` up to but not including `to`. */
export interface Scope {
  readonly gameId?: string;
  readonly from?: number;
  readonly to?: number;
  readonly variant?: string;
}

/** The little that is needed to place a record. None of it has been checked yet. */
export interface Glance {
  /** NaN if it cannot be read. */
  readonly at: number;
  readonly type?: unknown;
  readonly variant?: unknown;
  readonly subject?: unknown;
}

export function glanceAt(json: string): Glance {
  try {
    const { at, type, data, subject } = JSON.parse(json);
    return { at: Date.parse(at), type, variant: data?.variant, subject };
  } catch {
    return { at: NaN };
  }
}

export const isEnding = ({ type }: Glance): boolean =>
  type === 'GameEnded' || type === 'GameVoided';

export const isEverything = ({ gameId, from, to, variant }: Scope): boolean =>
  [gameId, from, to, variant].every((limit) => limit === undefined);

/** Whether a range holds the game that begins with this event. */
export const holds = ({ from, to, variant }: Scope, first: Glance): boolean =>
  (from === undefined || first.at >= from) &&
  (to === undefined || first.at < to) &&
  (variant === undefined || first.variant === variant);
