import { runCommand, waitUntil } from '@crownhead/launcher';
import { idOf } from '../accounts/accounts.fixture.js';
import { FACES } from '../support/arena.js';
import { outcomeOf } from '../support/games.js';
import { HISTORY, plantHistory } from './history.fixture.js';

const ABORTS = ['no_first_move', 'abandoned'];

function factsOf([started, finished, voided]) {
  const { variant, mode, players } = started.data;
  const { winner, reason } = finished?.data ?? {};
  const ended = ABORTS.includes(reason) ? 'aborted' : 'finished';
  const sideOf = (id) => Object.keys(players).find((side) => players[side].id === id);
  return {
    ...{ id: started.gameId, at: started.at, variant, mode, winner, reason, sideOf },
    status: voided ? 'voided' : finished ? ended : 'playing',
    computer: Boolean(players.first.computer ?? players.second.computer),
  };
}

async function findAll(client, filters, limit = 100) {
  const games = [];
  let cursor;
  do {
    const page = await client.searchGames({ ...HISTORY, ...filters, limit, cursor });
    games.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return games;
}

const idsOf = (games) => games.map(({ gameId }) => gameId);

export function searching(arena) {
  let history, planted, an, joao;
  const idsWhere = (holds) => planted.filter(holds).map(({ id }) => id);

  beforeAll(async () => {
    history = await plantHistory(arena);
    [an, joao] = history.people;
    const place = ({ at, id }) => `${at} ${id}`;
    planted = history.games.map(factsOf).sort((one, other) => (place(one) < place(other) ? 1 : -1));
  });

  test.concurrent.each(FACES)('over %s, pages give every game once, newest first', async (face) => {
    const client = arena.operator(face);
    expect(idsOf(await findAll(client, {}))).toEqual(idsWhere(() => true));
    expect(idsOf(await findAll(client, { to: '2011-09-03' }, 1))).toEqual(
      idsWhere(({ at }) => at < '2011-09-04'),
    );
  });

  test.concurrent('each filter finds its games, and no others', async () => {
    const midnight = (date) => new Date(`${date}T00:00+05:45`).toISOString();
    for (const [filters, holds] of [
      [{ playerId: an }, ({ sideOf }) => sideOf(an)],
      [{ playerId: joao, opponentId: an }, ({ sideOf }) => sideOf(an) && sideOf(joao)],
      [{ playerId: an, result: 'win' }, ({ sideOf, winner }) => winner && winner === sideOf(an)],
      [
        { playerId: an, result: 'loss' },
        (g) => g.winner && g.sideOf(an) && g.winner !== g.sideOf(an),
      ],
      [{ variant: 'co-toan' }, ({ variant }) => variant === 'co-toan'],
      [{ mode: 'quick', computer: true }, ({ mode, computer }) => mode === 'quick' && computer],
      [{ mode: 'quick', computer: false }, ({ mode, computer }) => mode === 'quick' && !computer],
      ...['playing', 'aborted', 'voided'].map((status) => [{ status }, (g) => g.status === status]),
      [{ result: 'second' }, ({ winner }) => winner === 'second'],
      [{ result: 'draw' }, ({ winner, status }) => winner === null && status !== 'aborted'],
      ...['timeout', 'abandoned'].map((reason) => [{ reason }, (g) => g.reason === reason]),
      [
        { from: '2011-11-01', to: '2011-12-04', timeZone: 'Asia/Kathmandu' },
        ({ at }) => at >= midnight('2011-11-01') && at < midnight('2011-12-05'),
      ],
    ]) {
      const found = idsOf(await findAll(arena.operator(), filters));
      expect({ filters, found }).toEqual({ filters, found: idsWhere(holds) });
      expect(found).not.toEqual([]);
    }
  });

  test.concurrent('a voided game keeps its result and ratings, and says why', async () => {
    const [game] = await findAll(arena.operator(), { status: 'voided', mode: 'ranked' });
    const [, { at, data }] = history.games.find(([{ gameId }]) => gameId === game.gameId);
    expect(game).toMatchObject({
      ...{ endedAt: at, plies: data.moves.length, timeControl: data.timeControl },
      ...{ result: { winner: data.winner, reason: data.reason }, voidReason: 'cheating' },
    });
    const { items } = await arena.operator().getRatingChanges({ gameId: game.gameId });
    const [first, second] = items.map(({ before, after }) => ({ before, after }));
    expect(game.ratings).toEqual({ first, second });
  });

  test.concurrent('only an admin finds games by their fair-play flag', async () => {
    const { sandbagger: playerId } = history;
    const flagged = async (flag) => idsOf(await findAll(arena.operator(), { flag, playerId }));
    const thrown = idsWhere(({ sideOf }) => sideOf(playerId));
    await waitUntil('the signal', async () => (await flagged('any')).length === thrown.length);
    expect(await flagged('sandbagging')).toEqual(thrown);
    expect(await flagged('even_timing')).toEqual([]);

    const analyst = await arena.guest();
    await arena.operator().grantRole({ playerId: idOf(analyst), role: 'analyst' });
    await analyst.refreshTokens({ refreshToken: analyst.session.refreshToken });
    expect(idsOf(await findAll(analyst, { playerId }))).toEqual(thrown);
    expect(await outcomeOf(analyst.searchGames({ flag: 'any' }))).toBe('forbidden');
  });

  test.concurrent('crownhead audit search prints a line a game', async () => {
    const filters = [`--player=${an}`, `--opponent=${joao}`, '--no-computer', '--limit=2'];
    const run = runCommand(['audit', 'search', ...filters, `--data=${arena.system.dataDir}`]);
    expect(await run.exited).toBe(0);
    const lines = run.output().split('\n');
    const games = lines.filter((line) => line.includes('History'));
    const wanted = idsWhere(({ sideOf }) => sideOf(an) && sideOf(joao)).slice(0, 2);
    expect(games).toEqual(wanted.map((id) => expect.stringContaining(id)));
    expect(games[0]).toContain(`${an} (Đặng Ánh)`);
    expect(run.output()).toContain('--limit');
  });
}
