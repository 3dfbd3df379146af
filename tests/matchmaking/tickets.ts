import { FACES } from '../support/arena.js';
import { outcomeOf, play } from '../support/games.js';
import { OPENING } from '../support/lines.js';
import { signIn } from '../support/sign-in.js';
import {
  age,
  expectLeftWaiting,
  guests,
  idOf,
  newPool,
  playersIn,
  queueUp,
  untilNoRows,
} from './queue.fixture.js';

export function tickets(arena) {
  describe.each(FACES)('%s', (face) => {
    test('two who queue are given one game, which can be played at once', async () => {
      const [an, binh] = await guests(arena, 2, { face });
      const terms = newPool();
      const first = await queueUp(an, terms);
      expect(first).toMatchObject({ status: 'waiting', rated: false, ...terms });
      expect(first.gameId).toBeUndefined();
      const second = await queueUp(binh, terms);

      const { status, gameId } = await first.outcome();
      const game = await an.getGame({ gameId });
      expect([status, game.mode]).toEqual(['matched', 'quick']);
      expect(game).toMatchObject(terms);
      expect(playersIn(game).sort()).toEqual([an, binh].map(idOf).sort());
      const [mover, replier] = game.players.first.id === idOf(an) ? [an, binh] : [binh, an];
      await play({ gameId, first: mover, second: replier }, OPENING.slice(0, 2));
      expect(await second.cancel()).toMatchObject({ status: 'matched', gameId });
    });

    test('a cancelled ticket is never paired', async () => {
      const [leaver, stayer] = await guests(arena, 2, { face });
      const terms = newPool();
      const left = await queueUp(leaver, terms);
      const cancelled = await left.cancel();
      expect(cancelled.status).toBe('cancelled');
      await expectLeftWaiting(arena, [await queueUp(stayer, terms)]);
      expect([await left.cancel(), await left.read()]).toEqual([cancelled, cancelled]);
    });

    test("a ticket is its owner's alone, and a rated one is not for guests", async () => {
      const [owner, stranger] = await guests(arena, 2, { face });
      const ticket = await queueUp(owner, newPool());
      for (const ticketId of [ticket.id, 'nul\0byte']) {
        expect(await outcomeOf(stranger.getTicket({ ticketId }))).toBe('ticket_not_found');
        expect(await outcomeOf(stranger.cancelTicket({ ticketId }))).toBe('ticket_not_found');
      }
      expect(await outcomeOf(owner.createTicket(newPool()))).toBe('already_queued');
      expect((await ticket.cancel()).status).toBe('cancelled');
      const rated = stranger.createTicket({ variant: 'american', rated: true });
      expect(await outcomeOf(rated)).toBe('sign_in_required');
    });
  });

  test('plain HTTP gets the published statuses and fields', async () => {
    const { token } = (await arena.guest()).session;
    async function send(method, path, body) {
      const response = await fetch(`${arena.system.url}/v1/tickets${path}`, {
        method,
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
      return [response.status, await response.json()];
    }
    expect((await send('POST', '', { variant: 'co-toan', rated: true }))[0]).toBe(403);
    const [status, { id, timeControl }] = await send('POST', '', { variant: 'co-toan' });
    expect([status, timeControl.mainMs]).toEqual([201, 300_000]);
    expect(await send('GET', `/${id}`)).toMatchObject([200, { id, status: 'waiting' }]);
    expect(await send('DELETE', `/${id}`)).toMatchObject([200, { id, status: 'cancelled' }]);
  });

  test('a variant that is off, and a rated game on another clock, are refused', async () => {
    const member = await signIn(arena);
    expect(await outcomeOf(member.createTicket({ variant: 'thai' }))).toBe('unknown_variant');
    const rated = member.createTicket({ ...newPool(), rated: true });
    expect(await outcomeOf(rated)).toBe('invalid_request');
  });

  test('an account has one ticket, until it has been told of its game', async () => {
    const [player, opponent] = await guests(arena, 2);
    const terms = newPool();
    const tabs = arena.system.urls.map((url) => arena.connect({ url, session: player.session }));
    const made = await Promise.all([...tabs, ...tabs, ...tabs].map((tab) => queueUp(tab, terms)));
    const [ticket] = made;
    expect(made.map(({ id }) => id)).toEqual(made.map(() => ticket.id));
    await expectLeftWaiting(arena, [ticket]);
    expect(await outcomeOf(player.createTicket(newPool()))).toBe('already_queued');

    const { gameId } = await (await queueUp(opponent, terms)).outcome();
    expect(await player.createTicket(terms)).toMatchObject({ id: ticket.id, gameId });
    await expect(player.createTicket(newPool())).rejects.toThrow(`${ticket.id} has a game`);
    await ticket.read();
    expect((await player.createTicket(terms)).id).not.toBe(ticket.id);
  });

  test('a request that is repeated after the cancel does not queue anew', async () => {
    const player = await arena.guest();
    const terms = newPool();
    const create = (idempotencyKey, input = terms) =>
      player.createTicket(input, { idempotencyKey });
    const { id } = await create('first');
    await create('second');
    await player.cancelTicket({ ticketId: id });
    for (const key of ['first', 'second']) {
      expect(await create(key)).toMatchObject({ id, status: 'cancelled' });
      expect(await outcomeOf(create(key, newPool()))).toBe('idempotency_key_reused');
    }
  });

  test('polling keeps a ticket alive, and one whose owner has gone expires', async () => {
    const [present, gone] = await guests(arena, 2);
    const both = [await queueUp(present, newPool()), await queueUp(gone, newPool())];
    await age(arena, both, { silentMs: 2_000 });
    await both[0].read();
    const place = 'SELECT seen_at AS at FROM matchmaking.queue WHERE ticket_id = $1';
    const [[polled], [silent]] = await Promise.all(both.map(({ id }) => arena.query(place, [id])));
    expect(polled.at - silent.at).toBeGreaterThanOrEqual(2_000);

    await age(arena, [both[1]], { silentMs: 20_000 });
    await untilNoRows(arena, 'the expiry', place, [both[1].id]);
    expect((await both[1].read()).status).toBe('expired');
    await expectLeftWaiting(arena, [both[0]]);
  });
}
