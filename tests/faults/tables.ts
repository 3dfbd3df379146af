import { setTimeout as sleep } from 'node:timers/promises';

/** Any one turn that is charged this long loses the game. */
export const TURN_MS = 5_000;
export const SHORT_CLOCK = { kind: 'byoyomi', mainMs: 0, periods: 1, periodMs: TURN_MS };

const TICKET_POLL_MS = 500;
const VARIANTS = [{ variant: 'american' }, { variant: 'co-toan', options: { pointsToWin: null } }];

async function byInvite([host, friend], settings) {
  const { code } = await host.createInvite({ ...settings, side: 'first' });
  return (await friend.acceptInvite({ code })).gameId;
}

/** How the players at each kind of table get their next game. One who leaves may get none. */
export const TABLES = {
  friend: {
    players: 2,
    nextGame: (players, { chance }) =>
      byInvite(players, { ...chance.oneOf('variant', VARIANTS), timeControl: SHORT_CLOCK }),
  },
  idle: {
    players: 2,
    nextGame: (players) =>
      byInvite(players, { variant: 'american', timeControl: { ...SHORT_CLOCK, periodMs: 1_000 } }),
  },
  computer: {
    players: 1,
    nextGame: async ([player]) =>
      (await player.createBotGame({ variant: 'american', level: 'easy', side: 'first' })).gameId,
  },
  rated: {
    players: 1,
    signsIn: true,
    async nextGame([player], { isLeaving }) {
      let ticket = await player.createTicket({ variant: 'american', rated: true });
      // Even one that is matched at once is read, or the next request could give it again.
      do {
        await sleep(TICKET_POLL_MS);
        ticket = await player[isLeaving() ? 'cancelTicket' : 'getTicket']({ ticketId: ticket.id });
      } while (ticket.status === 'waiting');
      return ticket.gameId;
    },
  },
};
