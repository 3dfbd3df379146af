import { jest } from '@jest/globals';
import { perft } from './perft.js';

afterEach(() => jest.restoreAllMocks());

test.each([
  ['american', 5, undefined, '7361'],
  ['american', 1, 'B:W6,7,14,15:B2', '2'],
  ['international', 4, undefined, '4265'],
  ['thai', 1, 'W:WK18:B15,22', '2'],
  ['russian', 1, 'W:WKa1:Bc3,f4', '2'],
  ['co-toan', 2, undefined, '7457'],
  ['co-toan', 1, 'R:R0e2,1a1:B0e10,1a11:20-0', '3'],
])('%s to depth %i from %s prints %s alone', (variant, depth, fen, leaves) => {
  const log = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  perft(variant, depth, { fen });
  expect(log.mock.calls).toEqual([[leaves]]);
});

test.each([
  ['chess', 1, undefined, 'unknown variant "chess": choose one of american'],
  ['american', 1, 'B:W33:B1', 'bad FEN: "33" is not a square'],
  ['american', 1, '', 'bad FEN: a FEN has 3 fields'],
  ['american', 16, undefined, 'the depth for american is at most 15'],
  ['co-toan', 6, undefined, 'the depth for co-toan is at most 5'],
])('%s to depth %i from %j is refused', (variant, depth, fen, message) =>
  expect(() => perft(variant, depth, { fen })).toThrow(message),
);
