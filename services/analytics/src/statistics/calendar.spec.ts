import fc from 'fast-check';
import { dayOf, Zone } from './calendar.js';
import { seriesOf } from './scope.js';

test.each([
  ['Asia/Kathmandu', '2011-11-01', '2011-11-01T00:00+05:45'],
  ['America/Sao_Paulo', '2011-10-16', '2011-10-16T01:00-02:00'],
  ['America/Sao_Paulo', '2012-02-26', '2012-02-26T00:00-03:00'],
  ['America/Havana', '2011-11-13', '2011-11-13T00:00-04:00'],
  ['Pacific/Apia', '2011-12-30', '2011-12-31T00:00+14:00'],
  ['Pacific/Apia', '2011-12-31', '2011-12-31T00:00+14:00'],
  ['Africa/Monrovia', '1971-01-01', '1971-01-01T00:44:30Z'],
])('in %s, %s begins at %s', (zone, date, start) =>
  expect(Zone.named(zone).startOf(dayOf(date))).toBe(Date.parse(start)),
);

test('in any zone, a day begins when its date does', () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  const days = fc.integer({ min: dayOf('2012-01-01'), max: dayOf('2040-01-01') });
  const property = fc.property(zones, days, (timeZone, day) => {
    const start = Zone.named(timeZone).startOf(day);
    const calendar = new Intl.DateTimeFormat('sv', { timeZone });
    expect([start - 1, start].map((time) => dayOf(calendar.format(time)))).toEqual([day - 1, day]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(['', 'Mars/Olympus', 'UTC+7', '+07:00'])('%j is not a zone', (name) =>
  expect(Zone.named(name)).toBeUndefined(),
);

describe('a series', () => {
  const now = Date.parse('2030-03-13T20:00Z');
  const periodsOf = (filters) => seriesOf(filters, now).value.periods.map(Object.values);

  test.each([
    ['day', 30, '2030-02-13', '2030-03-14'],
    ['week', 26, '2029-09-17', '2030-03-11'],
    ['month', 12, '2029-04-01', '2030-03-01'],
  ])('by %s has %d periods up to today, unless told', (period, length, first, last) => {
    const periods = periodsOf({ period, timeZone: 'Asia/Ho_Chi_Minh' });
    expect([periods.length, periods[0][0], periods.at(-1)]).toEqual([
      length,
      first,
      [last, '2030-03-14'],
    ]);
  });

  test('cuts its first and last periods to the range', () =>
    expect(periodsOf({ period: 'month', from: '2028-01-31', to: '2028-03-01' })).toEqual([
      ['2028-01-31', '2028-01-31'],
      ['2028-02-01', '2028-02-29'],
      ['2028-03-01', '2028-03-01'],
    ]));

  test('may have 1,100 periods, and no more', () => {
    expect(periodsOf({ period: 'day', from: '2020-01-01', to: '2023-01-04' })).toHaveLength(1_100);
    expect(seriesOf({ period: 'day', from: '2020-01-01', to: '2023-01-05' }).ok).toBe(false);
  });

  test('cannot begin after today, unless it is given an end', () =>
    expect(seriesOf({ period: 'day', from: '2030-03-14' }, now).refusal.message).toBe(
      'from: it is after the last date, 2030-03-13',
    ));
});
