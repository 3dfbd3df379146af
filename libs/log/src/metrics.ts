import type { Topic } from '@crownhead/contracts';
import { Counter, Histogram } from 'prom-client';
import { ScrapedGauge } from './scraped-gauge.js';

const labelNames = ['service', 'topic'] as const;
const counter = (name: string, help: string) => new Counter({ name, help, labelNames });

const takeovers = counter(
  'crownhead_partition_takeovers_total',
  'Times that a partition was taken, from another copy or afresh after a failed commit.',
);
const commitFailures = counter(
  'crownhead_commit_failures_total',
  'Commits that failed, or whose outcome is unknown.',
);
const deadLetters = counter(
  'crownhead_dead_letters_total',
  'Records that could not be read, and went to dead.letters.',
);
const workDropped = counter(
  'crownhead_work_dropped_total',
  'Commands and messages from gateways that were dropped uncommitted.',
);
const commitSeconds = new Histogram({
  name: 'crownhead_commit_seconds',
  help: 'Time to decide a batch and commit it.',
  labelNames,
  buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5],
});

export const partitionsHeld = new ScrapedGauge(
  'crownhead_partitions_held',
  'Partitions that this process owns.',
  labelNames,
);
export const logLag = new ScrapedGauge(
  'crownhead_log_lag_records',
  "Records in this process's partitions that it has not committed. Absent while the log is unreachable.",
  labelNames,
);
export const partitionStuck = new ScrapedGauge(
  'crownhead_partition_stuck',
  '1 while a partition stands at a record that fails at every try.',
  [...labelNames, 'partition'],
);
export const outboxRows = new ScrapedGauge(
  'crownhead_outbox_rows',
  'Rows that wait in the outbox, which all copies of a service share.',
  ['service'],
);
export const outboxOldestSeconds = new ScrapedGauge(
  'crownhead_outbox_oldest_seconds',
  'How long this process has seen the same row at the head of the outbox.',
  ['service'],
);
export const outboxOversizedRows = new ScrapedGauge(
  'crownhead_outbox_oversized_rows',
  'Records that are kept in the outbox because the log refuses them as too large.',
  ['service'],
);

/** The counters start at zero, or `increase()` would miss the first count. */
export function runnerMetrics(service: string, topic: Topic) {
  const labels = { service, topic };
  const started = (metric: typeof takeovers) => {
    metric.inc(labels, 0);
    return metric.labels(labels);
  };
  commitSeconds.zero(labels);
  return {
    takeovers: started(takeovers),
    commitFailures: started(commitFailures),
    deadLetters: started(deadLetters),
    workDropped: started(workDropped),
    commitSeconds: commitSeconds.labels(labels),
  };
}
