import { isDown } from '@crownhead/clocks';
import { Counter, Gauge } from 'prom-client';
import type { Partition } from './partition.js';

/** The partitions that this process holds. */
export const measured = new Set<Partition>();

export const gameEvents = new Counter({
  name: 'crownhead_game_events_total',
  help: 'Game events committed',
  labelNames: ['type'],
});

export const downtimeSeconds = new Counter({
  name: 'crownhead_partition_downtime_seconds_total',
  help: "Time for which a partition's clocks stood still, as counted by this process",
  labelNames: ['partition'],
});

new Gauge({
  name: 'crownhead_games_in_memory',
  help: 'Games that this process keeps in memory',
  collect() {
    this.set([...measured].reduce((sum, { games }) => sum + games.size, 0));
  },
});

new Gauge({
  name: 'crownhead_partition_down',
  help: "1 while a partition's clocks stand still",
  labelNames: ['partition'],
  collect() {
    this.reset();
    for (const { number, uptime } of measured)
      this.set({ partition: number }, Number(isDown(uptime)));
  },
});
