import fc from 'fast-check';
import { emptyDelivery, gatewayChannel } from './messages.js';

const { encode, decode } = gatewayChannel('a');
const gameId = fc.constantFrom('g0-0123456789abcdef', 'g1023-ABCDEFGHIJKLMNOP');
const text = fc.string({ unit: fc.constantFrom(...'aờ×"\\ \n\r\u2028\0') });
const number = fc.nat();
const record = (fields) => fc.record(fields, { noNullPrototype: true });

const deliveries = record({
  replies: fc.array(
    fc.oneof(
      record({ number, seq: number }),
      record({ number, refusal: record({ code: fc.constant('illegal_move'), message: text }) }),
    ),
  ),
  heartbeats: fc.array(record({ partition: number, number, watchListId: text })),
  heads: fc.array(fc.tuple(gameId, number)),
  events: fc.array(
    record({ gameId, seq: number, json: text.map((move) => JSON.stringify({ move })) }),
  ),
});

test('a delivery arrives as it was sent, whatever text it holds', () =>
  fc.assert(
    fc.property(deliveries, (delivery) => {
      expect(decode(encode(delivery))).toEqual(delivery);
    }),
    { seed: 3, examples: [[emptyDelivery()]] },
  ));
