import { Readiness, Services } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';
import { Tokens } from './dispatch/tokens.js';
import { OwnerLink } from './games/owner-link.js';

const ANSWERING_MS = 2_000;

/**
 * A gateway first becomes ready when everything is. From then on it stays ready while any partition
 * answers, since taking it out of service would only add its games to the outage.
 */
@Injectable()
export class Playability {
  constructor(
    @Inject(Readiness) readiness: Readiness,
    @Inject(OwnerLink) link: OwnerLink,
    @Inject(Tokens) tokens: Tokens,
    @Inject(Services) services: Services,
  ) {
    const requireOnce = (name: string, check: () => boolean | Promise<boolean>) => {
      let held = false;
      readiness.require(name, async () => (held ||= await check()));
    };
    const answering = () => link.silences().map((silence) => silence < ANSWERING_MS);
    readiness.require('games', () => answering().includes(true));
    requireOnce('every partition', () => answering().length > 0 && !answering().includes(false));
    requireOnce('auth', () => tokens.hasKeys());
    requireOnce('matchmaking', () => services.isReady('matchmaking'));
  }
}
