import { Database, raw, sql } from '@crownhead/db';
import { BackgroundLoop } from '@crownhead/log';
import { SQL_LOGIN } from '@crownhead/service';
import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';

const POLL_MS = 1_000;

/** The second of grace lets Postgres's own time-out, which keeps the session, come first. */
const END_OVERSTAYERS = sql`
  SELECT pg_terminate_backend(session.pid)
  FROM pg_roles login
  CROSS JOIN substring(shobj_description(login.oid, 'pg_authid') FROM ${`^${SQL_LOGIN.comment}(\\d+)$`}::text) AS seconds
  JOIN pg_stat_activity session ON session.usesysid = login.oid
  WHERE login.rolname = ${raw(SQL_LOGIN.name)} AND seconds IS NOT NULL
    AND (session.xact_start < now() - make_interval(secs => seconds::int + 1)
      OR session.pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory'))`;

/**
 * Ends sessions of the analysts' login that outstay its time limit, or hold the kind of lock that
 * services wait for. Its own time-outs are not enough, since any session may lift them.
 */
@Injectable()
export class LoginWatch implements OnModuleDestroy {
  private readonly loop: BackgroundLoop;

  constructor(@Inject(Database) db: Database) {
    const logger = new Logger('SQL login');
    const check = async () => {
      const { length } = await db.query(END_OVERSTAYERS);
      if (length > 0) logger.warn(`Ended ${length} of its sessions, for holding on too long`);
    };
    this.loop = new BackgroundLoop(logger, check, { pollMs: POLL_MS, spacingMs: POLL_MS });
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }
}
