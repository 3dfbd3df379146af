import { Rolls } from './rolls.js';

function twoGateways() {
  const rolls = new Rolls();
  rolls.hear({ gatewayId: 'east', sockets: 4, playerIds: ['an', 'binh'] }, 0);
  rolls.hear({ gatewayId: 'west', sockets: 2, playerIds: ['binh', 'chi'] }, 1_000);
  return rolls;
}

test('a player on two gateways counts once', () => {
  expect(twoGateways().count(2_000)).toEqual({ players: 3, sockets: 6, gateways: 2 });
});

test("a gateway's roll replaces its last", () => {
  const rolls = twoGateways();
  rolls.hear({ gatewayId: 'east', sockets: 0, playerIds: [] }, 5_000);
  expect(rolls.count(5_000)).toEqual({ players: 2, sockets: 2, gateways: 2 });
});

test('a gateway is left out after 15 s of silence, until it is heard again', () => {
  const rolls = twoGateways();
  expect(rolls.count(14_999).gateways).toBe(2);
  expect(rolls.count(15_000)).toEqual({ players: 2, sockets: 2, gateways: 1 });
  expect(rolls.count(16_000)).toEqual({ players: 0, sockets: 0, gateways: 0 });
  rolls.hear({ gatewayId: 'east', sockets: 1, playerIds: ['an'] }, 20_000);
  expect(rolls.count(20_000)).toEqual({ players: 1, sockets: 1, gateways: 1 });
});
