import { BROWSER_ZONE, seriesIn } from './filters.js';

const NOW = Date.parse('2030-03-31T20:00Z');

function rangeOf(query) {
  const { filters, period } = seriesIn({ timeZone: 'UTC', ...query }, NOW);
  return [filters.from, filters.to, period];
}

test("a bare address counts people's games that stand, in the browser's zone", () => {
  expect(seriesIn({}).filters).toMatchObject({
    timeZone: BROWSER_ZONE,
    includeComputer: false,
    includeVoided: false,
  });
});

test.each([
  [{}, ['2030-03-02', '2030-03-31', 'day']],
  [{ timeZone: 'Asia/Ho_Chi_Minh' }, ['2030-03-03', '2030-04-01', 'day']],
  [{ period: 'week' }, ['2029-10-01', '2030-03-31', 'week']],
  [{ period: 'month' }, ['2029-04-01', '2030-03-31', 'month']],
  [{ to: '2012-01-30' }, ['2012-01-01', '2012-01-30', 'day']],
  [{ from: '2030-01-01' }, ['2030-01-01', '2030-03-31', 'day']],
  [{ from: '2029-01-01' }, ['2029-01-01', '2030-03-31', 'week']],
  [{ from: '2011-01-01' }, ['2011-01-01', '2030-03-31', 'month']],
  [{ from: '2029-01-01', period: 'day' }, ['2029-01-01', '2030-03-31', 'day']],
])('%j is %j', (query, range) => expect(rangeOf(query)).toEqual(range));

test('what is not a zone or a date is left for the server to refuse', () => {
  expect(seriesIn({ timeZone: 'Mars', to: 'soon' }).filters).toMatchObject({
    timeZone: 'Mars',
    to: 'soon',
  });
});
