import { findVariant } from '@crownhead/rules';
import { describeHardware } from '../hardware.js';
import { whole } from '../moves/report.js';
import { importPeerFile, installPeers } from '../peers.js';
import { median } from '../statistics.js';
import { formatTable } from '../table.js';
import { checkCount, type Counter, leavesPerSecond } from './measure.js';
import { type Tree, TREES } from './trees.js';

export interface RulesOptions {
  readonly runs: number;
  readonly deepest?: boolean;
}

/** The warm-up counts each tree this much less deep. */
const WARM_UP_PLIES_LESS = 2;

function counterOf({ name, variant: id, fen }: Tree): Counter {
  const variant = findVariant(id)!;
  const options = variant.defaultOptions;
  const read = variant.fromFen(fen ?? variant.start(options).fen(), options);
  if (!read.ok) throw new Error(`${name}: ${read.message}`);
  return { name, perft: (depth) => read.position.perft(depth) };
}

const millions = (rate: number) => (rate / 1e6).toFixed(rate < 1e7 ? 2 : 1);

export async function benchmarkRules({ runs, deepest }: RulesOptions): Promise<void> {
  await installPeers();
  const { perft } = (await importPeerFile('draughts-perft.mjs')) as Pick<Counter, 'perft'>;
  const ours = TREES.map((tree) => ({ ...tree, ...counterOf(tree), rates: [] as number[] }));
  const american = ours.find(({ variant }) => variant === 'american')!;
  const peer = {
    name: 'rapid-draughts, american',
    perft,
    timed: american.timed,
    rates: [] as number[],
  };
  const rows = [peer, ...ours];

  // As in a server, the one generator has met every variant before any is timed.
  for (const row of rows) row.perft(row.timed.depth - WARM_UP_PLIES_LESS);
  for (let number = 1; number <= runs; number++) {
    console.error(`Run ${number} of ${runs}`);
    for (const row of rows) row.rates.push(leavesPerSecond(row, row.timed));
  }

  console.log('\nPerft on one thread: the last ply is counted in bulk, and nothing is cached');
  console.log(`${describeHardware()}\n`);
  const runTitles = peer.rates.map((_, index) => `run ${index + 1}`);
  console.log(
    formatTable([
      ['Million leaves a second', 'depth', 'leaves', ...runTitles, 'median'],
      ...rows.map(({ name, timed, rates }) => [
        name,
        String(timed.depth),
        whole(timed.leaves),
        ...[...rates, median(rates)].map(millions),
      ]),
    ]),
  );
  const ratio = median(american.rates) / median(peer.rates);
  console.log(`\nAmerican runs at ${ratio.toFixed(1)} times the speed of rapid-draughts.`);
  console.log('Every count matches its known value.');

  if (!deepest) return;
  for (const row of ours) {
    checkCount(row, row.deepest);
    console.log(
      `${row.name}: ${whole(row.deepest.leaves)} at depth ${row.deepest.depth}, as known`,
    );
  }
}
