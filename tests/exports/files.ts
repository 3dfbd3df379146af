import { writeFileSync } from 'node:fs';
import { exportedGame, exportedMove } from '@crownhead/contracts';
import { waitUntil } from '@crownhead/launcher';
import { idOf } from '../accounts/accounts.fixture.js';
import { play } from '../support/games.js';
import { asJson, crownhead, download, duck, request, rowsOf } from './exports.fixture.js';

const FORMULA = '=1+1';
const AWKWARD = 'Nguyễn "Ánh", [x] \\';
const MOVES = ['11-15', '22-18', '15x22'];
const timeControl = { kind: 'fischer', mainMs: 600_000, incrementMs: 2_000 };

export function files(arena, file) {
  let playerId, table, voidedId, computerId;

  beforeAll(async () => {
    table = await arena.startGame({
      host: { nickname: FORMULA },
      friend: { nickname: AWKWARD },
      timeControl,
    });
    const { first, second } = table;
    playerId = idOf(first);
    const another = async () => {
      const { code } = await first.createInvite({ variant: 'american', side: 'first' });
      return { first, second, ...(await second.acceptInvite({ code })) };
    };
    const other = await another();
    for (const each of [table, other]) {
      await play(each, MOVES);
      await second.resign({ gameId: each.gameId });
    }
    voidedId = other.gameId;
    await arena.operator().voidGame({ gameId: voidedId, reason: 'collusion' });
    ({ gameId: computerId } = await first.createBotGame({
      variant: 'pool',
      level: 'easy',
      side: 'first',
    }));
    await first.resign({ gameId: computerId });
    await waitUntil('analytics to have all three', async () => {
      const games = await rowsOf(arena, 'games', {
        playerId,
        includeComputer: true,
        includeVoided: true,
      });
      return games.length === 3 && games.some(({ status }) => status === 'voided');
    });
  });

  test.concurrent('NDJSON has a game and its moves, as the game service knows them', async () => {
    const { items: events } = await table.first.listGameEvents({ gameId: table.gameId });
    const games = await rowsOf(arena, 'games', { playerId });
    const seat = (side, client, nickname) => ({
      [`${side}Id`]: idOf(client),
      [`${side}Nickname`]: nickname,
      [`${side}Computer`]: null,
      [`${side}RatingBefore`]: null,
      [`${side}RatingAfter`]: null,
    });
    expect(games).toEqual([
      {
        ...{ gameId: table.gameId, variant: 'american', mode: 'friend', status: 'finished' },
        ...{ startedAt: events[0].at, endedAt: events.at(-1).at },
        ...{ result: 'first', reason: 'resignation', plies: 3 },
        ...seat('first', table.first, FORMULA),
        ...seat('second', table.second, AWKWARD),
        ...{ clock: 'fischer', mainMs: 600_000, incrementMs: 2_000, periods: null, periodMs: null },
        ...{ options: '{}', voidedAt: null, voidReason: null },
      },
    ]);
    expect(Object.keys(games[0])).toEqual(Object.keys(exportedGame.shape));

    const moves = await rowsOf(arena, 'moves', { playerId });
    expect(moves).toEqual(
      events
        .filter(({ type }) => type === 'MovePlayed')
        .map(({ gameId, actor, data: { ply, side, move, spentMs } }) => ({
          ...{ gameId, ply, side, playerId: actor, computer: null, move, spentMs },
          ...{ variant: 'american', status: 'finished' },
        })),
    );
    expect(Object.keys(moves[0])).toEqual(Object.keys(exportedMove.shape));
  });

  test.concurrent('computer and voided games come only when asked for', async () => {
    const idsFor = async (query) =>
      (await rowsOf(arena, 'games', { playerId, ...query })).map(({ gameId }) => gameId).sort();
    const both = (other) => [table.gameId, other].sort();
    expect(await idsFor({ includeComputer: true })).toEqual(both(computerId));
    expect(await idsFor({ mode: 'computer' })).toEqual([computerId]);
    expect(await idsFor({ includeVoided: true })).toEqual(both(voidedId));
    expect(await idsFor({ includeComputer: true, variant: 'pool' })).toEqual([computerId]);
    expect(await idsFor({ to: '2020-01-01' })).toEqual([]);
  });

  test.concurrent('a time as changedSince brings a later void, marked as one', async () => {
    const games = await rowsOf(arena, 'games', { playerId, includeVoided: true });
    const query = { playerId, changedSince: games.find(({ voidedAt }) => voidedAt).voidedAt };
    expect(await rowsOf(arena, 'games', query)).toMatchObject([
      { gameId: voidedId, status: 'voided', voidReason: 'collusion', result: 'first' },
    ]);
    expect(await rowsOf(arena, 'moves', query)).toMatchObject(
      MOVES.map((move) => ({ move, status: 'voided' })),
    );
  });

  test.concurrent('CSV keeps names and moves as text, and numbers as numbers', async () => {
    const { text } = await download(arena, 'games', { playerId, format: 'csv' });
    expect(text.startsWith('\uFEFFgameId,variant,')).toBe(true);
    expect(text).toContain(`,resignation,3,${playerId},'=1+1,,,,`);
    expect(text).toContain(',"Nguyễn ""Ánh"", [x] \\",');
    const moves = await download(arena, 'moves', { playerId, format: 'csv' });
    expect(moves.text).toMatch(
      new RegExp(`,1,first,${playerId},,'11-15,\\d+,american,finished\r\n`),
    );
  });

  test.concurrent.each(['games', 'moves'])(
    'DuckDB reads the same %s from Parquet',
    async (what) => {
      const query = { playerId, includeComputer: true, includeVoided: true };
      const [full, empty] = [file(`${what}.parquet`), file(`no-${what}.parquet`)];
      writeFileSync(full, (await download(arena, what, { ...query, format: 'parquet' })).bytes);
      writeFileSync(
        empty,
        (await download(arena, what, { playerId: 'nobody', format: 'parquet' })).bytes,
      );
      expect(asJson(await duck(`FROM '${full}'`))).toEqual(await rowsOf(arena, what, query));
      expect(await duck(`FROM '${empty}'`)).toEqual([]);
      expect(await duck(`DESCRIBE FROM '${empty}'`)).toEqual(await duck(`DESCRIBE FROM '${full}'`));
    },
  );

  test.concurrent("PDN is each game's own file, and passes the check", async () => {
    const query = { playerId, includeComputer: true, includeVoided: true };
    const games = await rowsOf(arena, 'games', query);
    const { text } = await download(arena, 'games', { ...query, format: 'pdn' });
    const own = await Promise.all(games.map(({ gameId }) => table.first.getGamePdn({ gameId })));
    expect(text).toBe(own.join(''));
    expect(text).toContain(String.raw`[White "Nguyễn \"Ánh\", [x] \\"]`);
    writeFileSync(file('games.pdn'), text);
    const { exit, output } = await crownhead(['pdn', 'check', file('games.pdn')]);
    expect([exit, output.split('\n').at(-1)]).toEqual([0, '3 games, 0 bad']);
  });

  test.concurrent.each([
    ['games', { format: 'xlsx' }, 'invalid_request', 'format'],
    ['moves', { format: 'pdn' }, 'invalid_request', 'format'],
    ['games', { varient: 'pool' }, 'invalid_request', 'varient'],
    ['games', { variant: 'chess' }, 'unknown_variant', 'american'],
    ['games', { timeZone: 'Mars' }, 'invalid_request', 'timeZone'],
    ['games', { changedSince: 'yesterday' }, 'invalid_request', 'changedSince'],
    ['games', { after: 'g0-0000000000000000' }, 'invalid_request', 'after'],
    ['moves', { afterPly: 3 }, 'invalid_request', 'afterPly'],
  ])('%s with %j are refused', async (what, query, code, named) => {
    expect(await (await request(arena, what, query)).json()).toMatchObject({
      code,
      detail: expect.stringContaining(named),
    });
  });

  test.concurrent('each format is served as OpenAPI says, as a file to save', async () => {
    const { paths } = await (await fetch(`${arena.system.url}/openapi.json`)).json();
    const served = [];
    for (const format of ['ndjson', 'csv', 'parquet', 'pdn']) {
      const response = await request(arena, 'games', { playerId, format });
      await response.arrayBuffer();
      expect(response.headers.get('content-disposition')).toBe(
        `attachment; filename="games.${format}"`,
      );
      served.push(response.headers.get('content-type').split(';')[0]);
    }
    expect(Object.keys(paths['/v1/exports/games'].get.responses[200].content)).toEqual(served);
  });
}
