import { execaNode } from 'execa';
import { describeHardware } from '../hardware.js';
import { installPeers } from '../peers.js';
import type { MatchResult } from './match.js';
import { OPENING_PLIES } from './openings.js';
import { type Pairing, pairingsFor, PEER, type StrengthOptions } from './pairings.js';
import { formatReport, meetsTarget, type Row, summarise } from './report.js';

async function playInOwnProcess(pairing: Pairing): Promise<MatchResult> {
  // This code runs from its bundle, which is the whole benchmark command.
  const { stdout } = await execaNode(import.meta.filename, [
    'strength',
    'match',
    JSON.stringify(pairing),
  ]);
  return JSON.parse(stdout) as MatchResult;
}

export async function benchmarkStrength(options: StrengthOptions): Promise<void> {
  const { only, openings, jobs } = options;
  if (only.includes(PEER)) await installPeers();

  const rows: Row[] = [];
  const waiting = pairingsFor(options).entries();
  async function playWaiting() {
    for (const [place, pairing] of waiting) {
      rows[place] = { pairing, result: await playInOwnProcess(pairing) };
      console.error(summarise(rows[place]));
    }
  }
  await Promise.all(Array.from({ length: jobs }, playWaiting));

  console.log(
    `\n${openings} openings of ${OPENING_PLIES} random plies, each played from both sides`,
  );
  console.log(`${describeHardware()}; matches at once: ${jobs}\n`);
  console.log(formatReport(rows));
  if (!rows.every(meetsTarget)) process.exitCode = 1;
}
