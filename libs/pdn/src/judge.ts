import type { Position, Side, Variant } from '@crownhead/rules';
import type { Draft, Step } from './draft.js';
import { type PdnWarning, quote, refuse, type Refused } from './faults.js';
import { settingOf } from './game-type.js';
import type { GameRecord, Winner } from './record.js';
import { type Reading, Replay } from './replay.js';
import { readResult } from './results.js';
import { capitalised, isFieldTag, nameTagsOf } from './tags.js';

export interface Judged {
  readonly ok: true;
  /** As the file has it. After a setup among the moves, it starts from that setup. */
  readonly record: GameRecord;
  /** After the last move. */
  readonly position: Position;
  readonly plies: number;
  /** The side whose move won on the board; else the recorded result; else the board's outcome. */
  readonly winner: Winner;
  readonly warnings: readonly PdnWarning[];
}

export function judge(game: Draft, fallback: Variant | undefined): Judged | Refused {
  if (game.error) return { ok: false, error: game.error };
  const setting = settingOf(game, fallback);
  if (!setting.ok) return setting;
  const { variant, options, firstColour } = setting;

  const fenTag = game.tags.get('fen');
  const setup: Step[] = fenTag?.text.trim() ? [{ ...fenTag, kind: 'setup' }] : [];
  const reading = new Replay(setting, [...setup, ...game.steps]).run();
  if (!reading.ok) return scoreTakenForMove(game, reading) ?? reading;

  const { position, fen, moves, plies, warnings } = reading;
  const recorded = recordedWinner(game, reading);
  const record: GameRecord = {
    variant,
    options,
    ...(fen !== undefined && { fen }),
    moves,
    winner: recorded,
    names: namesOf(game, firstColour),
    tags: otherTags(game, variant),
  };
  const { outcome } = position;
  const winner = winOnBoard(reading) ?? recorded ?? (outcome && (outcome.winner ?? 'draw'));
  return { ok: true, record, position, plies, winner, warnings };
}

/** A position that was only set up, such as an empty board, does not overrule the record. */
const winOnBoard = ({ moves, position }: Reading) =>
  moves.length > 0 ? position.outcome?.winner : undefined;

/** A league's own score, such as 4-6, looks like one more move. */
function scoreTakenForMove({ tags, steps, plies, terminator }: Draft, { error }: Refused) {
  const last = steps.at(-1);
  if (terminator || error.ply !== plies || !last || last.text !== tags.get('result')?.text)
    return undefined;
  const message = `${quote(last.text)} is no PDN result: end the moves with *`;
  return refuse('unknown_result', message, last.line, plies);
}

/** The Result tag, or else the terminator. Adds a warning for whatever disagrees with it. */
function recordedWinner({ tags, terminator }: Draft, reading: Reading): Winner {
  const { warnings } = reading;
  const stated = [tags.get('result'), terminator].flatMap((written) => {
    if (!written) return [];
    const { text, line } = written;
    const winner = readResult(text);
    if (winner === undefined)
      warnings.push({ code: 'unknown_result', message: `${quote(text)} is no PDN result`, line });
    return winner ? [{ text: quote(text), line, winner }] : [];
  });
  const [result, other] = stated;
  if (!result) return null;

  const mismatch = (message: string, line: number) =>
    warnings.push({ code: 'result_mismatch', message, line });
  if (other && other.winner !== result.winner)
    mismatch(`the Result tag is ${result.text}, but the moves end in ${other.text}`, other.line);
  const onBoard = winOnBoard(reading);
  if (onBoard && onBoard !== result.winner)
    mismatch(`the result is ${result.text}, but the ${onBoard} side won on the board`, result.line);
  return result.winner;
}

function namesOf({ tags }: Draft, firstColour: string): Partial<Record<Side, string>> {
  const nameTags = nameTagsOf(firstColour);
  const first = tags.get(nameTags.first.toLowerCase()) ?? tags.get('p1');
  const second = tags.get(nameTags.second.toLowerCase()) ?? tags.get('p2');
  return { ...(first && { first: first.text }), ...(second && { second: second.text }) };
}

const otherTags = ({ tags }: Draft, variant: Variant) =>
  Object.fromEntries(
    [...tags.values()]
      .filter(({ name }) => !isFieldTag(variant, name))
      .map(({ name, text }) => [capitalised(name), text]),
  );
