import { type ServiceDefinition, Services } from '@crownhead/service';
import { Module } from '@nestjs/common';
import { Aborters } from './aborts/aborters.js';
import { Census } from './census/census.js';
import { ComputerGames } from './computer/computer-games.js';
import { Departures } from './departures/departures.js';
import { StartWaiters } from './games/start-waiters.js';
import { Invites } from './invites/invites.js';
import { News } from './news/news.js';
import { Newsroom } from './news/newsroom.js';
import { Readers } from './projections/readers.js';
import { QueueMetrics } from './queue/metrics.js';
import { Pairer } from './queue/pairer.js';
import { Queue } from './queue/queue.js';
import { TicketStore } from './queue/ticket-store.js';
import { Tickets } from './queue/tickets.js';
import { Offers } from './rematch/offers.js';
import { Rematches } from './rematch/rematches.js';
import { Pruner } from './retention/pruner.js';

export { rebuilds } from './rebuilds.js';

@Module({
  controllers: [Census, ComputerGames, Invites, Tickets, Rematches, News, Readers],
  providers: [
    Aborters,
    Departures,
    Newsroom,
    Offers,
    Pairer,
    Pruner,
    Queue,
    QueueMetrics,
    Services,
    StartWaiters,
    TicketStore,
  ],
})
class MatchmakingModule {}

export const service: ServiceDefinition = {
  name: 'matchmaking',
  module: MatchmakingModule,
  needs: { storage: true, live: true },
};
