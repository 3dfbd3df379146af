import { accept } from '@crownhead/contracts';
import fc from 'fast-check';
import { Feed } from './feed.js';

const settle = () => new Promise(setImmediate);
const steps = fc.array(
  fc.oneof(fc.constantFrom('delivered', 'lost', 'repeated', 'wait'), fc.nat(12)),
  { maxLength: 40 },
);

test('each reader gets what is kept after its cursor, in order and once, whatever is lost', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(3), steps, async (expired, script) => {
      const stored = [];
      const feed = new Feed(async (after) => {
        const rest = stored.filter(({ seq }) => seq > after);
        await null;
        return accept({ items: rest.slice(0, 3), hasMore: rest.length > 3 });
      });
      const lastSeq = () => expired + stored.length;
      const readers = [];
      for (const step of script) {
        if (step === 'wait') await settle();
        else if (typeof step === 'number') {
          const heard = [];
          readers.push({ after: step, heard });
          feed.readers.add({ seq: step, listener: (json) => heard.push(JSON.parse(json)) });
          void feed.readStored(step);
        } else {
          if (step !== 'repeated') stored.push({ seq: lastSeq() + 1 });
          const last = stored.at(-1);
          if (last && step !== 'lost') feed.deliver(last.seq, JSON.stringify(last));
        }
      }
      await settle();
      feed.reach(lastSeq());
      await settle();
      for (const { after, heard } of readers)
        expect(heard).toEqual(stored.filter(({ seq }) => seq > after));
    }),
    { seed: 5, numRuns: 300 },
  ));

test('reading stops once the last reader has left', async () => {
  const asked = [];
  const feed = new Feed(async (after) => {
    asked.push(after);
    return accept({ items: [{ seq: after + 1 }], hasMore: after < 100 });
  });
  feed.readers.add({ seq: 0, listener: (_, seq) => seq === 2 && feed.readers.clear() });
  await feed.readStored(0);
  expect(asked).toEqual([0, 1]);
});
