import { BUDGETS } from '@crownhead/contracts';
import { Counter, Gauge, Histogram } from 'prom-client';

/** A counter that costs an addition, for what is counted most often when there is least time. */
function tally<Key extends string>(name: string, help: string, label: string, keys: Key[]) {
  const counts = Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
  new Counter({
    name,
    help,
    labelNames: [label],
    collect() {
      this.reset();
      for (const key of keys) this.inc({ [label]: key }, counts[key]);
    },
  });
  return counts;
}

export const shedCounts = tally('crownhead_shed_total', 'Requests refused for overload', 'kind', [
  'first',
  'second',
  'last',
  'move',
]);

export const limitedCounts = tally(
  'crownhead_rate_limited_total',
  "Requests refused for their sender's own limits",
  'budget',
  Object.keys(BUDGETS) as (keyof typeof BUDGETS)[],
);

export const tiersShed = new Gauge({
  name: 'crownhead_shedding',
  help: 'How many of the three tiers of requests are being refused for overload',
});

export const commandSeconds = new Histogram({
  name: 'crownhead_command_seconds',
  help: "From sending a game command to its owner's reply, for the oldest of each batch",
  buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
});

export const commandsWaiting = new Gauge({
  name: 'crownhead_commands_waiting',
  help: 'Game commands that wait for a reply',
});

export const commandsUnanswered = new Counter({
  name: 'crownhead_commands_unanswered_total',
  help: 'Game commands that got no reply in time',
});

export const socketsOpen = new Gauge({ name: 'crownhead_sockets', help: 'Open WebSockets' });

export const slowSocketsClosed = new Counter({
  name: 'crownhead_slow_sockets_closed_total',
  help: 'WebSockets closed for leaving too much unread',
});
