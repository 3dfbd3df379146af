import { Gauge, type LabelValues } from 'prom-client';

export type Sample<Label extends string> = readonly [labels: LabelValues<Label>, value: number];
type Source<Label extends string> = () => Promise<Sample<Label>[]> | Sample<Label>[];

/** A gauge that asks its sources at each scrape, and so costs nothing between. They must not throw. */
export class ScrapedGauge<Label extends string> {
  private readonly sources = new Set<Source<Label>>();

  constructor(name: string, help: string, labelNames: readonly Label[]) {
    const gauge: Gauge<Label> = new Gauge({
      name,
      help,
      labelNames,
      collect: async () => {
        const samples = await Promise.all([...this.sources].map(async (source) => source()));
        gauge.reset();
        for (const [labels, value] of samples.flat()) gauge.set(labels, value);
      },
    });
  }

  /** Returns the undo. */
  add(source: Source<Label>): () => void {
    this.sources.add(source);
    return () => void this.sources.delete(source);
  }
}
