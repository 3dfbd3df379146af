import { Counter, Histogram } from 'prom-client';

/** By operation and code. It reaches the counter at a scrape, so that a move builds no labels. */
const tallies = new Map<string, Record<string, number>>();

new Counter({
  name: 'crownhead_requests_total',
  help: 'Requests that were answered, by the code of the refusal, or "ok"',
  labelNames: ['operation', 'code'],
  collect() {
    for (const [operation, codes] of tallies)
      for (const [code, count] of Object.entries(codes)) this.inc({ operation, code }, count);
    tallies.clear();
  },
});

export function countRequest(operation: string, code: string): void {
  let codes = tallies.get(operation);
  if (!codes) tallies.set(operation, (codes = {}));
  codes[code] = (codes[code] ?? 0) + 1;
}

export const requestSeconds = new Histogram({
  name: 'crownhead_request_seconds',
  help: 'Time to the answer of an operation, other than a game command',
  labelNames: ['operation'],
  buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3],
});
