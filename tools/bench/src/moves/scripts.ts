import { createHash } from 'node:crypto';
import { findVariant } from '@crownhead/rules';

export const PLIES = 60;

/** The moves of one game, in order. */
export type Script = readonly string[];

const pick = (seed: number, ply: number, choices: number): number =>
  createHash('sha256').update(`${seed}:${ply}`).digest().readUInt32BE() % choices;

/** Random legal moves, or nothing if the game would be over by the last of them. */
function playAtRandom(seed: number, plies: number): Script | undefined {
  let position = findVariant('american')?.start({});
  const script: string[] = [];
  while (position?.outcome === null) {
    if (script.length === plies) return script;
    const moves = position.legalMoves();
    const played = position.play(moves[pick(seed, script.length, moves.length)] as string);
    if (!played.ok) throw new Error(`The rules refused one of their own moves: ${played.message}`);
    script.push(played.move);
    position = played.position;
  }
  return undefined;
}

/** The same games on every call. `isPlayable` lets the peers' rules veto one. */
export function writeScripts(
  count: number,
  isPlayable: (script: Script) => boolean,
  plies = PLIES,
): Script[] {
  const scripts: Script[] = [];
  let vetoed = 0;
  for (let seed = 0; scripts.length < count; seed++) {
    const script = playAtRandom(seed, plies);
    if (!script) continue;
    if (isPlayable(script)) scripts.push(script);
    else if (++vetoed > count) throw new Error("The peers' rules refuse most of our games.");
  }
  return scripts;
}
