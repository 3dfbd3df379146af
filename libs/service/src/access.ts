import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf, type KafkaConnection, tryKafka } from '@crownhead/log';
import { Logger } from '@nestjs/common';
import pg from 'pg';

type Server = 'Postgres' | 'Kafka' | 'Redis';

// kafkajs keeps only the text of the errors that it wraps, so all of these go by their text.
const UNTRUSTED = /self.signed cert|unable to (verify|get) |certificate (has expired|is not yet)/;
const MISNAMED = /does not match certificate's altnames/;
const CLIENT_CERTIFICATE =
  /alert (bad certificate|unknown ca|certificate \w+)|requires a valid client certificate/;
const NOT_TLS = /wrong version number|packet length too long|does not support SSL/;

/** What no retry can mend, and the settings to look at. */
const REFUSALS: Record<Server, [sign: RegExp, check: string][]> = {
  Postgres: [
    [UNTRUSTED, 'sslrootcert in DATABASE_URL'],
    [MISNAMED, 'the host in DATABASE_URL'],
    [CLIENT_CERTIFICATE, 'sslcert and sslkey in DATABASE_URL'],
    [NOT_TLS, 'sslmode in DATABASE_URL'],
    [/pg_hba\.conf/, 'sslmode and the user in DATABASE_URL'],
    [/authentication failed|password must be/, 'the user and the password in DATABASE_URL'],
  ],
  Kafka: [
    [UNTRUSTED, 'KAFKA_TLS_CA_FILE'],
    [MISNAMED, 'the hosts in KAFKA_BROKERS'],
    [CLIENT_CERTIFICATE, 'KAFKA_TLS_CERT_FILE and KAFKA_TLS_KEY_FILE'],
    [NOT_TLS, 'KAFKA_TLS'],
    [/Authentication failed/, 'KAFKA_SASL_USERNAME and KAFKA_SASL_PASSWORD'],
    [/requested SASL mechanism|current SASL state/, 'KAFKA_SASL_MECHANISM'],
  ],
  Redis: [
    [UNTRUSTED, 'REDIS_TLS_CA_FILE'],
    [MISNAMED, 'the host in REDIS_URL'],
    [CLIENT_CERTIFICATE, 'REDIS_TLS_CERT_FILE and REDIS_TLS_KEY_FILE'],
    [NOT_TLS, 'the scheme of REDIS_URL'],
    [/^(WRONGPASS|NOAUTH)/, 'the user and the password in REDIS_URL'],
  ],
};

/** A server that expects another protocol only hangs up or stays silent, as one that restarts may. */
const NOBODY_THERE = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH/;
const SUSPECTS = {
  Kafka: 'KAFKA_BROKERS, KAFKA_TLS, KAFKA_TLS_CERT_FILE and KAFKA_SASL_USERNAME',
  Redis: 'REDIS_URL (rediss:// for TLS) and REDIS_TLS_CERT_FILE',
};
const RETRY_MS = 500;

const inOneLine = (error: unknown) => causeOf(error).replace(/\s+/g, ' ').trim();

/** One line that names the setting, if a server turned us away or could not be trusted. */
export function refusalBy(server: Server, error: unknown): Error | undefined {
  const cause = inOneLine(error);
  const check = REFUSALS[server].find(([sign]) => sign.test(cause))?.[1];
  return check ? new Error(`${server} cannot be used. Check ${check}: ${cause}`) : undefined;
}

/** Takes the failures of a service's first connection: it halts on a refusal, and else warns once. */
export function judgeFailures(server: 'Kafka' | 'Redis', halt: (error: Error) => void) {
  let warned = false;
  return (error: unknown): void => {
    const refusal = refusalBy(server, error);
    if (refusal) return halt(refusal);
    if (warned || NOBODY_THERE.test(causeOf(error))) return;
    warned = true;
    new Logger(server).warn(`If this lasts, check ${SUSPECTS[server]}: ${inOneLine(error)}`);
  };
}

/** Tries Kafka until it has let us in once. It keeps no process alive between tries. */
export async function watchKafkaLogin(
  kafka: KafkaConnection,
  halt: (error: Error) => void,
): Promise<void> {
  const judge = judgeFailures('Kafka', halt);
  for (;;) {
    try {
      return await tryKafka(kafka);
    } catch (error) {
      judge(error);
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }
}

/** For a command: throws if a server refuses it. A server that is only down is left to the caller. */
export async function checkAccess(databaseUrl: string, kafka?: KafkaConnection): Promise<void> {
  const throwRefusal = (server: Server) => (error: unknown) => {
    const refusal = refusalBy(server, error);
    if (refusal) throw refusal;
  };
  const client = new pg.Client({ connectionString: databaseUrl, connectionTimeoutMillis: 5_000 });
  client.on('error', () => {});
  await client
    .connect()
    .catch(throwRefusal('Postgres'))
    .finally(() => client.end());
  if (kafka) await tryKafka(kafka).catch(throwRefusal('Kafka'));
}
