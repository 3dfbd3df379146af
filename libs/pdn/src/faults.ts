export const PDN_ERROR_CODES = [
  'unexpected_text',
  'bad_tag',
  'conflicting_tags',
  'unclosed_comment',
  'unclosed_variation',
  'missing_move',
  'missing_terminator',
  'unknown_result',
  'limit_exceeded',
  'variant_required',
  'unsupported_variant',
  'invalid_options',
  'invalid_fen',
  'illegal_move',
  'capture_required',
  'ambiguous_move',
] as const;
export type PdnErrorCode = (typeof PDN_ERROR_CODES)[number];

export interface PdnError {
  readonly code: PdnErrorCode;
  readonly message: string;
  /** The move at fault or the one that was due, from 1; 0 for a fault before the moves. */
  readonly ply: number;
  readonly line: number;
  /** For `ambiguous_move` and `capture_required`: the legal moves that could have been meant. */
  readonly candidates?: readonly string[];
}

/** Something to know about a game that was read all the same. */
export interface PdnWarning {
  readonly code:
    'man_crowned' | 'played_past_draw' | 'position_set_up' | 'result_mismatch' | 'unknown_result';
  readonly message: string;
  readonly line: number;
}

export interface Refused {
  readonly ok: false;
  readonly error: PdnError;
}

export const refuse = (code: PdnErrorCode, message: string, line: number, ply = 0): Refused => ({
  ok: false,
  error: { code, message, ply, line },
});

const MAX_QUOTED_LENGTH = 40;

/** Text from a file, made short and safe to print on a terminal. */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  return JSON.stringify(short).replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD');
}
