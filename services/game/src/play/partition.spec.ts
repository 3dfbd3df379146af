import { NEW_PARTITION } from '@crownhead/clocks';
import { jest } from '@jest/globals';

// The whole library would bring in Fastify, which Jest cannot load.
jest.unstable_mockModule('@crownhead/service', () => ({ randomText: () => 'list' }));
const { CROWDED_GAMES, Partition } = await import('./partition.js');

function partitionWith(states) {
  const partition = new Partition(0, NEW_PARTITION, () => {});
  for (const state of states) {
    partition.apply({ state, events: [] });
    partition.watchListOf('gateway').gameIds.add(state.id);
  }
  return partition;
}

function heldAt(partition, ms) {
  partition.advanceTo(ms);
  partition.sweep();
  return [...partition.games.keys()];
}

test('an ended game is let go with its watches, and an idle one later and without', () => {
  const partition = partitionWith([{ id: 'ended', ending: {} }, { id: 'idle' }]);
  expect([heldAt(partition, 10_001), heldAt(partition, 600_001)]).toEqual([['idle'], []]);
  expect([...partition.watchListOf('gateway').gameIds]).toEqual(['idle']);
});

test('a crowded partition keeps no idle game', () => {
  const states = Array.from({ length: CROWDED_GAMES + 1 }, (_, id) => ({ id }));
  expect(heldAt(partitionWith(states), 10_001)).toEqual([]);
});
