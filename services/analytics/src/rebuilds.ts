import type { Database } from '@crownhead/db';
import { type Feed, LogReplay, plainFeed, type Rebuildable } from '@crownhead/log';
import { adminActions } from './insights/actions/projection.js';
import { review } from './insights/fair-play/review.js';
import { type Projection, projections } from './projections/index.js';

const all: Projection<unknown>[] = [...Object.values(projections), adminActions];

const feedOf = (projection: Projection<unknown>, db: Database): Feed =>
  plainFeed(projection.topic, projection.record, async (records) => ({
    writes: await projection.writes(db, records),
  }));

const analytics: Rebuildable = {
  service: 'analytics',
  summary: "search, statistics, openings, fair-play signals, admins' actions and exports",
  tables: all.flatMap(({ tables }) => tables),
  unit: 'records',
  replay: (bench) =>
    new LogReplay(bench, {
      service: 'analytics',
      // A dismissal is stored as it is made, ahead of its way round through the log.
      own: feedOf(adminActions, bench.shadow),
      feeds: all.map((projection) => feedOf(projection, bench.shadow)),
    }),
  settle: review,
};

export const rebuilds = { analytics };
