import type { PdnGame } from '@crownhead/pdn';

export function asJson(game: PdnGame): string {
  const { index, ok } = game;
  if (!ok) return `${JSON.stringify({ index, ok, error: game.error })}\n`;
  const { record, plies, position, winner, warnings } = game;
  return `${JSON.stringify({
    index,
    ok,
    variant: record.variant.id,
    plies,
    fen: position.fen(),
    // As in the API, a draw has no winner.
    winner: winner === 'draw' ? null : winner,
    drawn: winner === 'draw',
    warnings: warnings.length > 0 ? warnings : undefined,
  })}\n`;
}

/** Each line starts with `file:line:`, which editors can jump to. */
export function asText(game: PdnGame, file: string): string {
  const row = (line: number, text: string) => `${file}:${line}: game ${game.index}: ${text}\n`;
  if (!game.ok) {
    const { code, message, ply, line } = game.error;
    return row(line, `error${ply > 0 ? ` at ply ${ply}` : ''}: ${message} [${code}]`);
  }
  const { record, plies, winner, warnings } = game;
  const { id, colours } = record.variant;
  const result =
    winner === null ? 'no result' : winner === 'draw' ? 'drawn' : `${colours[winner]} won`;
  return [
    row(game.line, `ok: ${id}, ${plies} ${plies === 1 ? 'ply' : 'plies'}, ${result}`),
    ...warnings.map(({ code, message, line }) => row(line, `warning: ${message} [${code}]`)),
  ].join('');
}
