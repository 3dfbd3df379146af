import { causeOf } from './background-loop.js';

test('a failure to reach any address of a host is told by its causes', () => {
  // What Node raises for a name with two addresses, such as localhost. It has no message itself.
  const failure = new AggregateError([
    new Error('connect ECONNREFUSED ::1:5432'),
    new Error('connect ECONNREFUSED 127.0.0.1:5432'),
  ]);
  expect(causeOf(failure)).toBe(
    'connect ECONNREFUSED ::1:5432; connect ECONNREFUSED 127.0.0.1:5432',
  );
});
