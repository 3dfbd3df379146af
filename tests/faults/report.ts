import { FAULTS } from './kinds/index.js';
import { isGrave } from './rounds.js';

const line = (name, ...cells) =>
  name.padEnd(48) + cells.map((cell) => String(cell).padStart(12)).join('');

function faultLines({ strikes, crowd }) {
  const longest = (some) =>
    some.length > 0 ? Math.max(...some.map(({ from, to }) => crowd.longestPauseMs(from, to))) : '-';
  return Object.keys(FAULTS).flatMap((kind) => {
    const ofKind = strikes.filter(({ name }) => name === kind);
    const alone = ofKind.filter(({ round }) => round.every((one) => one === kind || !isGrave(one)));
    return ofKind.length > 0 ? line(kind, ofKind.length, longest(alone), longest(ofKind)) : [];
  });
}

/** A fault is "alone" when no other outage was dealt with it. */
export function printReport(title, stage, { breaches, figures }) {
  const lines = [
    `\n${title}: ${stage.seconds()} s\n`,
    line('Longest pause of a move, in ms', 'struck', 'alone', 'in all'),
    ...faultLines(stage),
    line('faults', stage.strikes.length),
    line("longest stall of the crowd's own process, in ms", stage.crowdStallMs),
    '',
    ...Object.entries(figures).map(([name, count]) => line(name, count)),
    '',
    ...Object.entries(breaches).map(([kind, list]) => line(kind, list.length)),
  ];
  process.stdout.write(`${lines.join('\n')}\n\n`);
}
