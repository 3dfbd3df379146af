import { openingVariant } from './terms.js';

const ALL = ['russian', 'american', 'brazilian', 'co-toan'];

test.each([
  ['en', '', ALL, 'american'],
  ['pt', '', ALL, 'brazilian'],
  ['vi', '', ALL, 'co-toan'],
  ['vi', 'american', ALL, 'american'],
  ['pt', 'thai', ALL, 'brazilian'],
  ['vi', 'co-toan', ['russian', 'american'], 'russian'],
  ['en', '', [], undefined],
])('in %s, having chosen %j among %j, the page opens on %s', (language, chosen, ids, opened) => {
  const offered = ids.map((id) => ({ id }));
  expect(openingVariant(offered, chosen, language)?.id).toBe(opened);
});
