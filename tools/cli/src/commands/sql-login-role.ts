import { createHmac, hash, pbkdf2Sync, randomBytes } from 'node:crypto';
import { SQL_LOGIN } from '@crownhead/service';
import pg from 'pg';

const CONNECTIONS = 5;
const SCRAM_ITERATIONS = 4_096;
const SESSION_END_MS = 5_000;

/** Open to everyone by default: locks that services wait for, and ways to write with no table. */
const RISKY_FUNCTIONS = `
  SELECT oid::regprocedure::text AS signature FROM pg_proc
  WHERE pronamespace = 'pg_catalog'::regnamespace
    AND proname ~ '^(pg_(try_)?advisory_(xact_)?lock|lo_creat|lo_from_bytea|pg_logical_emit_message)'`;

interface Situation {
  name: string;
  database: string;
  exists: boolean;
  comment: string | null;
  superuser: boolean;
  /** The roles that services connect as, quoted. */
  owners: string[];
  hasViews: boolean;
}

/** RFC 5802. Sent in place of the password, which would otherwise reach the server's log. */
function scramVerifier(password: string): string {
  const salt = randomBytes(16);
  const salted = pbkdf2Sync(password, salt, SCRAM_ITERATIONS, 32, 'sha256');
  const keyOf = (use: string) => createHmac('sha256', salted).update(use).digest();
  const keys = `${hash('sha256', keyOf('Client Key'), 'base64')}:${keyOf('Server Key').toString('base64')}`;
  return `SCRAM-SHA-256$${SCRAM_ITERATIONS}:${salt.toString('base64')}$${keys}`;
}

async function lookAround(client: pg.Client): Promise<Situation> {
  const { rows } = await client.query<Situation>(`
    SELECT ${SQL_LOGIN.name} AS name, current_database() AS database, login.oid IS NOT NULL AS exists,
      shobj_description(login.oid, 'pg_authid') AS comment,
      current_setting('is_superuser')::boolean AS superuser,
      to_regnamespace('reports') IS NOT NULL AS "hasViews",
      ARRAY(SELECT DISTINCT quote_ident(rolname) FROM pg_namespace JOIN pg_roles r ON r.oid = nspowner
        WHERE rolcanlogin AND NOT rolsuper) AS owners
    FROM (SELECT) one LEFT JOIN pg_roles login ON login.rolname = ${SQL_LOGIN.name}`);
  const situation = rows[0] as Situation;
  if (situation.exists && !situation.comment?.startsWith(SQL_LOGIN.comment))
    throw new Error(`The role ${situation.name} was not made by Crownhead, so it is left alone.`);
  return situation;
}

const endSessions = (client: pg.Client, name: string) =>
  client.query('SELECT pg_terminate_backend(pid, $2) FROM pg_stat_activity WHERE usename = $1', [
    name,
    SESSION_END_MS,
  ]);

/** Postgres cannot deny one role what all may do, so it is taken from all and given back to services. */
async function confinement(client: pg.Client, role: string, { owners }: Situation) {
  const { rows } = await client.query<{ signature: string }>(RISKY_FUNCTIONS);
  const functions = rows.map(({ signature }) => signature).join(', ');
  return [
    `REVOKE EXECUTE ON FUNCTION ${functions} FROM PUBLIC`,
    ...owners.map((owner) => `GRANT EXECUTE ON FUNCTION ${functions} TO ${owner}`),
    'REVOKE CONNECT ON DATABASE template1 FROM PUBLIC',
    `ALTER ROLE ${role} SET temp_file_limit = '1GB'`,
  ];
}

/** Makes the login, or gives it a new password and its first settings, and ends its sessions. */
export async function renewLogin(client: pg.Client, seconds: number) {
  const situation = await lookAround(client);
  const { name, database, exists, superuser, owners, hasViews } = situation;
  if (!hasViews) throw new Error('This database has no reports yet. Start Crownhead on it first.');
  const [role, here] = [name, database].map(pg.escapeIdentifier) as [string, string];
  const password = randomBytes(24).toString('hex');
  const settings = {
    search_path: 'reports',
    default_transaction_read_only: 'on',
    statement_timeout: `'${seconds}s'`,
    idle_in_transaction_session_timeout: `'${seconds}s'`,
    // A report takes one core at most.
    max_parallel_workers_per_gather: 0,
  };
  // Statements that are sent together are one transaction.
  const statements = [
    `${exists ? 'ALTER' : 'CREATE'} ROLE ${role} LOGIN CONNECTION LIMIT ${CONNECTIONS}
      PASSWORD ${pg.escapeLiteral(scramVerifier(password))}`,
    `COMMENT ON ROLE ${role} IS ${pg.escapeLiteral(SQL_LOGIN.comment + seconds)}`,
    `ALTER ROLE ${role} RESET ALL`,
    `ALTER ROLE ${role} IN DATABASE ${here} RESET ALL`,
    ...Object.entries(settings).map(([key, value]) => `ALTER ROLE ${role} SET ${key} = ${value}`),
    `GRANT CONNECT ON DATABASE ${here} TO ${role}`,
    `GRANT USAGE ON SCHEMA reports TO ${role}`,
    `GRANT SELECT ON ALL TABLES IN SCHEMA reports TO ${role}`,
    `REVOKE TEMPORARY ON DATABASE ${here} FROM PUBLIC`,
    'REVOKE CREATE ON SCHEMA public FROM PUBLIC',
    ...owners.flatMap((owner) => [
      `GRANT TEMPORARY ON DATABASE ${here} TO ${owner}`,
      // A member may see and end the login's sessions, as the analytics service must.
      `GRANT ${role} TO ${owner}`,
    ]),
    ...(superuser ? await confinement(client, role, situation) : []),
  ];
  await client.query(statements.join(';\n'));
  await endSessions(client, name);
  return { name, password, database, confined: superuser };
}

/** False if there was none. */
export async function removeLogin(client: pg.Client): Promise<boolean> {
  const { name, exists } = await lookAround(client);
  if (!exists) return false;
  const role = pg.escapeIdentifier(name);
  await client.query(`ALTER ROLE ${role} NOLOGIN`);
  await endSessions(client, name);
  await client.query(`DROP OWNED BY ${role}; DROP ROLE ${role}`);
  return true;
}
