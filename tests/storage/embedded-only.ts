import { recordsOf, until } from './storage.fixture.js';

const topic = 'game.commands';

export function embeddedOnly(storage) {
  test('drops a command after a week, but never one that is still unread', async () => {
    const [start, other] = await storage.endsOf(topic);
    const send = (value) =>
      storage.log.send([{ topic, partition: 0, records: recordsOf([value]) }]);
    async function lowAfterPruning() {
      await storage.log.prune();
      return (await storage.log.bounds(topic))[0].low;
    }
    await send('old');
    await storage.query("UPDATE log.chunks SET stored_at = now() - interval '8 days'");
    await send('new');
    expect(await lowAfterPruning()).toBeLessThanOrEqual(start);

    const reader = await storage.read(topic, { from: [undefined, other] });
    expect(await lowAfterPruning()).toBeLessThanOrEqual(start);
    reader.positions[0] = start;
    await until('both commands', () => reader.positions[0] === start + 2);
    expect(reader.values()).toEqual(['old', 'new']);
    expect(await lowAfterPruning()).toBe(start + 1);
  });
}
