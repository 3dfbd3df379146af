import { readLoggedCommand } from './inputs.js';

const forComputer = (command) => ({
  ...{ type: 'ActForComputer', version: 1, gameId: 'g0-0123456789abcdef', commandId: 'c' },
  ...{ seq: 1, side: 'second', command },
});

test('a computer may resign', () =>
  expect(readLoggedCommand(forComputer({ type: 'Resign' }), 0, 0).command.command).toEqual({
    type: 'Resign',
  }));

test.each([
  { type: 'EndGame', outcome: 'second', reason: 'other' },
  { type: 'VoidGame', reason: 'other' },
])('$type cannot come from the log', (ruling) => {
  const command = forComputer(ruling);
  expect(() => readLoggedCommand(command, 0, 0)).toThrow();
  expect(() => readLoggedCommand({ ...command, ...ruling }, 0, 0)).toThrow();
});
