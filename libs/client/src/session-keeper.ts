import type { Session } from '@crownhead/contracts';
import { CrownheadError, hasCode } from './error.js';
import type { Bearer } from './request.js';
import type { ClientOptions } from './surface.js';

type Work<Value> = (bearer: Bearer | undefined) => Promise<Value>;

interface Surroundings {
  /** One attempt. */
  refresh(refreshToken: string): Promise<Session>;
  retry<Value>(attempt: () => Promise<Value>): Promise<Value>;
  onSession(session: Session, before: Session | undefined): void;
  onEnd(cause?: CrownheadError): void;
}

/**
 * Holds the current session, and renews it once for all who find that its token has lapsed.
 *
 * Clients that share a store need no lock, since the server answers two renewals at once alike. What
 * would end the session is an old token, so the store is read before each attempt and each write.
 */
export class SessionKeeper {
  current: Session | undefined;
  #renewal: Promise<boolean> | undefined;
  /** What the store last held, as JSON. Only a change is followed, since a write may not hold. */
  #stored: string | undefined;

  constructor(
    private readonly options: Pick<ClientOptions, 'session' | 'apiKey' | 'store'>,
    private readonly around: Surroundings,
  ) {
    const stored = options.store?.read();
    this.#stored = JSON.stringify(stored);
    this.current = stored ?? options.session;
  }

  adopt(session: Session | undefined): void {
    const { store } = this.options;
    store?.write(session);
    this.#stored = JSON.stringify(store?.read());
    this.#become(session);
  }

  /** Takes up what another client has stored. */
  sync(): void {
    const stored = this.options.store?.read();
    if (JSON.stringify(stored) === this.#stored) return;
    this.#stored = JSON.stringify(stored);
    this.#become(stored);
  }

  /** With `from`, only if that is still the nickname, since a change may have overtaken a read. */
  rename({ id, nickname }: Session['player'], from?: string | null): void {
    this.sync();
    const { current } = this;
    if (current?.player.id !== id || current.player.nickname === nickname) return;
    if (from === undefined || from === current.player.nickname)
      this.adopt({ ...current, player: { id, nickname } });
  }

  /** The store keeps the session: a ban may be lifted, and a server's data put back. */
  setAside(refused: Session | undefined, cause: CrownheadError): void {
    if (this.options.store && refused && this.#holds(refused)) this.#become(undefined, cause);
  }

  shares(refreshToken: unknown): boolean {
    return Boolean(
      this.options.store && this.current && this.current.refreshToken === refreshToken,
    );
  }

  /** For a caller who asks. Another client's renewal serves as well. */
  async renew(): Promise<Session> {
    if (this.current) await this.#renewOnce(this.current);
    if (this.current) return this.current;
    throw new CrownheadError('invalid_refresh_token', 'This session has been signed out.');
  }

  /** Work that is `forAnyone` goes on if the session ends, or becomes another player's. */
  async use<Value>(work: Work<Value>, forAnyone = false): Promise<Value> {
    this.sync();
    const playerId = this.current?.player.id;
    try {
      return await this.#useAs(playerId, work);
    } catch (error) {
      if (!forAnyone || playerId === this.current?.player.id) throw error;
      if (!hasCode(error, 'token_expired', 'invalid_token', 'invalid_refresh_token', 'banned'))
        throw error;
      return this.use(work, forAnyone);
    }
  }

  async #useAs<Value>(playerId: string | undefined, work: Work<Value>): Promise<Value> {
    for (let mayRenew = true; ;) {
      const session = this.current;
      try {
        return await work(session ?? this.#apiKey());
      } catch (error) {
        if (hasCode(error, 'banned')) this.setAside(session, error);
        // An API key is only sent again, and a token is also invalid once its key has been revoked.
        if (!mayRenew || !hasCode(error, 'token_expired', 'invalid_token')) throw error;
        // A token that another client has stored may have expired too.
        mayRenew = session !== undefined && !(await this.#renewOnce(session, error));
        if (playerId !== this.current?.player.id || !(session ?? this.#apiKey())) throw error;
      }
    }
  }

  #apiKey(): Bearer | undefined {
    const { apiKey: token } = this.options;
    return token === undefined ? undefined : { token };
  }

  #holds({ refreshToken }: Session): boolean {
    this.sync();
    return this.current?.refreshToken === refreshToken;
  }

  #become(session: Session | undefined, cause?: CrownheadError): void {
    const before = this.current;
    this.current = session;
    if (session) this.around.onSession(session, before);
    else this.around.onEnd(cause);
  }

  /** False if the session had been replaced meanwhile. */
  async #renewOnce(lapsed: Session, lapse?: CrownheadError): Promise<boolean> {
    if (!this.#holds(lapsed)) return false;
    try {
      return await (this.#renewal ??= this.#renew(lapsed).finally(() => {
        this.#renewal = undefined;
      }));
    } catch (failure) {
      if (!hasCode(failure, 'invalid_refresh_token', 'invalid_request', 'banned')) throw failure;
      if (this.current && !this.#holds(lapsed)) return false;
      this.setAside(lapsed, failure);
      throw lapse?.code === 'invalid_token' && failure.code !== 'banned' ? lapse : failure;
    }
  }

  async #renew(lapsed: Session): Promise<boolean> {
    const renewed = await this.around.retry(async () =>
      this.#holds(lapsed) ? this.around.refresh(lapsed.refreshToken) : undefined,
    );
    if (!renewed || !this.#holds(lapsed)) return false;
    this.adopt(renewed);
    return true;
  }
}
