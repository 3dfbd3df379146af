import {
  gameNotFound,
  gameSubscription,
  invalidRequest,
  newsCursor,
  operations,
  partitionOfGame,
  type Refusal,
  type Refused,
  unavailable,
} from '@crownhead/contracts';
import { SETTINGS, type Settings } from '@crownhead/service';
import { Inject, Injectable } from '@nestjs/common';
import type { WebSocket } from 'ws';
import { Subscriptions } from '../games/subscriptions.js';
import { NewsFollowers } from '../news/followers.js';
import { Presences } from '../presence/presences.js';
import type { Peer } from '../socket/peer.js';
import { Peers } from '../socket/peers.js';
import { accessRefusal } from './access.js';
import type { GameListeners, JsonListener, Stream } from './ports.js';
import { RateLimits } from './rate-limits.js';
import { Tokens } from './tokens.js';

/** To games, on all of a gateway's sockets. */
const MOST_SUBSCRIPTIONS = 500_000;

const refusedStream = (refused: Refused): Stream => ({
  opened: Promise.resolve(refused),
  end: () => undefined,
});

/** A stream that also undoes `alsoEnd`, and that ends by itself if it is refused. */
function joined(stream: Stream, alsoEnd: () => void): Stream {
  function end(): void {
    stream.end();
    alsoEnd();
  }
  const opened = stream.opened.then((answer) => {
    if (!answer.ok) end();
    return answer;
  });
  return { opened, end };
}

/** The one way into every stream, for both kinds of socket: limit, authorise, validate, open. */
@Injectable()
export class Streams {
  constructor(
    @Inject(Peers) private readonly peers: Peers,
    @Inject(Tokens) private readonly tokens: Tokens,
    @Inject(RateLimits) private readonly limits: RateLimits,
    @Inject(Subscriptions) private readonly subscriptions: Subscriptions,
    @Inject(Presences) private readonly presences: Presences,
    @Inject(NewsFollowers) private readonly news: NewsFollowers,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** Takes a socket that has just opened. It is nobody's until it is told who it has become. */
  connect(socket: WebSocket, address: string): Peer {
    return this.peers.add(socket, address);
  }

  /** Anyone may watch a game. The input is not yet validated. */
  watchGame(input: unknown, peer: Peer, { onEvent, onPresence }: GameListeners): Stream {
    const limited = this.limits.spend('reads', peer.caller);
    if (limited) return refusedStream(limited);
    const { data, error } = gameSubscription.safeParse(input);
    if (error) return refusedStream(invalidRequest(error));
    const { gameId, after, presence } = data;
    if (partitionOfGame(gameId) === undefined) return refusedStream(gameNotFound());
    if (this.subscriptions.size >= MOST_SUBSCRIPTIONS)
      return refusedStream(unavailable('This gateway has all the subscriptions that it can take.'));
    return joined(
      this.subscriptions.subscribe(gameId, after, onEvent),
      this.presences.attend(gameId, peer, presence ? onPresence : undefined),
    );
  }

  /** `onEnd` is told why, if the socket stops being the player's. The input is not yet validated. */
  followNews(
    input: unknown,
    peer: Peer,
    onNews: JsonListener,
    onEnd: (cause: Refusal) => void,
  ): Stream {
    const { caller } = peer;
    const refused =
      this.limits.spend('reads', caller) ??
      (caller.credential && this.tokens.revocations.lapseOf(caller.credential)) ??
      accessRefusal(operations.listNews.access, caller, this.settings);
    if (refused) return refusedStream(refused);
    const { data, error } = newsCursor.safeParse(input);
    if (error) return refusedStream(invalidRequest(error));
    const stream = joined(
      this.news.follow(caller.playerId as string, data.after, onNews),
      peer.onChange((cause) => {
        stream.end();
        onEnd(cause);
      }),
    );
    return stream;
  }
}
