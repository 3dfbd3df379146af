import { LIMITS } from '@crownhead/contracts';
import {
  Nicknames,
  Notices,
  type ServiceDefinition,
  Services,
  SETTINGS,
  type Settings,
} from '@crownhead/service';
import { Module } from '@nestjs/common';
import { Dispatcher } from './dispatch/dispatcher.js';
import { PublicUrl } from './dispatch/public-url.js';
import { RateLimits } from './dispatch/rate-limits.js';
import { Streams } from './dispatch/streams.js';
import { Tokens } from './dispatch/tokens.js';
import { recordExpiredMoves } from './games/expired-moves.js';
import { OwnerLink } from './games/owner-link.js';
import { RefusedMoves } from './games/refused-moves.js';
import { Rulings } from './games/rulings.js';
import { Subscriptions } from './games/subscriptions.js';
import { registerGraphql } from './graphql/register.js';
import { NewsFollowers } from './news/followers.js';
import { Shedding } from './overload/shedding.js';
import { registerPages } from './pages/register.js';
import { Playability } from './playability.js';
import { PresenceReads } from './presence/presence-reads.js';
import { Presences } from './presence/presences.js';
import { allowOrigins } from './rest/cors.js';
import { HTTP_EDGE_OPTIONS, refuseAsProblems } from './rest/http-edge.js';
import { frameworkErrors } from './rest/problems.js';
import { registerRest } from './rest/routes.js';
import { Peers } from './socket/peers.js';
import { limitSockets } from './socket/socket-limits.js';
import { Sockets } from './socket/sockets.js';

@Module({
  providers: [
    Dispatcher,
    NewsFollowers,
    Nicknames,
    Notices,
    OwnerLink,
    Peers,
    Playability,
    PresenceReads,
    Presences,
    PublicUrl,
    RateLimits,
    RefusedMoves,
    Rulings,
    Services,
    Shedding,
    Sockets,
    Streams,
    Subscriptions,
    Tokens,
  ],
})
class GatewayModule {}

export const service: ServiceDefinition = {
  name: 'gateway',
  module: GatewayModule,
  needs: { storage: false, live: true },
  publicFace: {
    serverOptions: ({ CROWNHEAD_TRUSTED_PROXIES: proxies }) => ({
      ...HTTP_EDGE_OPTIONS,
      bodyLimit: LIMITS.requestBytes,
      frameworkErrors,
      trustProxy: proxies.length > 0 && proxies,
    }),
    async register(app) {
      const useCases = app.get(Dispatcher);
      const fastify = app.getHttpAdapter().getInstance();
      await app.get(Sockets).register(fastify);
      const settings = app.get<Settings>(SETTINGS);
      limitSockets(fastify, settings);
      await allowOrigins(fastify, settings.CROWNHEAD_CORS_ORIGINS);
      refuseAsProblems(fastify);
      recordExpiredMoves(fastify, app.get(Tokens), app.get(RefusedMoves));
      registerRest(app, useCases);
      await registerGraphql(app, useCases);
      await registerPages(fastify);
    },
  },
};
