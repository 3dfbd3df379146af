import { z } from 'zod';

export const MANIFEST = 'manifest.json';
/** Raised by any change that an older version would restore wrongly. Every older format stays readable. */
export const FORMAT = 1;

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  takenAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  /** The log that the stored offsets belong to. */
  logId: z.string(),
  gamePartitions: z.int().min(1),
  /** Each table's columns, in the order of its rows. */
  tables: z.record(z.string(), z.array(z.string())),
  /** The last value of each that has been used. */
  sequences: z.record(z.string(), z.string()),
});

export type Manifest = z.infer<typeof manifestSchema>;
