import { checkTlsFiles, type Fault, type Given } from './settings-files.js';

/** What decides which settings a service cannot do without. */
export interface Needing {
  readonly name: string;
  readonly needs: { readonly storage: boolean; readonly live: boolean };
}

const tlsFilesOf = (server: string) =>
  ['CA', 'CERT', 'KEY'].map((file) => `${server}_TLS_${file}_FILE`);
const both = (one: string, other: string): [string, string][] => [
  [one, other],
  [other, one],
];

/** The first of each pair means nothing without the second. */
const DEPENDENCIES: (readonly [string, string])[] = [
  ...both('KAFKA_TLS_CERT_FILE', 'KAFKA_TLS_KEY_FILE'),
  ...both('REDIS_TLS_CERT_FILE', 'REDIS_TLS_KEY_FILE'),
  ...both('KAFKA_SASL_USERNAME', 'KAFKA_SASL_PASSWORD'),
  ['KAFKA_SASL_MECHANISM', 'KAFKA_SASL_USERNAME'],
  ...['KAFKA_TLS', 'KAFKA_SASL_USERNAME', ...tlsFilesOf('KAFKA')].map(
    (name) => [name, 'KAFKA_BROKERS'] as const,
  ),
  ...tlsFilesOf('REDIS').map((name) => [name, 'REDIS_URL'] as const),
];
/** Other services are given the id alone. */
const SIGN_IN = both('GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET');
const SSL_MODE = /^(disable|allow|prefer|require|verify-ca|verify-full|no-verify)$/;

function findMissing(given: Given, service: Needing | undefined): Fault[] {
  const has = (name: string) => Boolean(given[name] ?? given[`${name}_FILE`]);
  const missing = new Map<string, string>();
  for (const [name, needed] of [...DEPENDENCIES, ...(service?.name === 'auth' ? SIGN_IN : [])])
    if (has(name) && !has(needed)) missing.set(needed, `must be set, since ${name} is`);
  const servers = [
    ...(service?.needs.storage ? ['DATABASE_URL', 'KAFKA_BROKERS'] : []),
    ...(service?.needs.live ? ['REDIS_URL'] : []),
  ];
  for (const name of servers)
    if (!has(name)) missing.set(name, `must be set for the ${service?.name} service`);
  return [...missing];
}

function findContradictions(given: Given): Fault[] {
  const faults: Fault[] = [];
  const forbid = (server: string, reason: string) => {
    for (const name of tlsFilesOf(server)) if (given[name]) faults.push([name, reason]);
  };
  if (given.KAFKA_TLS === 'off') forbid('KAFKA', 'cannot be set while KAFKA_TLS is off');
  if (given.REDIS_URL?.startsWith('redis:'))
    forbid('REDIS', 'needs a REDIS_URL that starts with rediss://');
  if (given.CROWNHEAD_PORT && given.CROWNHEAD_PORT === given.CROWNHEAD_METRICS_PORT)
    faults.push(['CROWNHEAD_METRICS_PORT', 'must differ from CROWNHEAD_PORT']);
  return faults;
}

function findTlsFaults(given: Given): Fault[] {
  const faults: Fault[] = [];
  for (const server of ['KAFKA', 'REDIS']) {
    const [ca, cert, key] = tlsFilesOf(server).map((name) => given[name]);
    checkTlsFiles({ ca, cert, key }, (file, message) =>
      faults.push([`${server}_TLS_${file.toUpperCase()}_FILE`, message]),
    );
  }

  // Postgres's are in its address, which every connection is made from.
  const query = new URLSearchParams(/\?([^#]*)/.exec(given.DATABASE_URL ?? '')?.[1]);
  const names = { ca: 'sslrootcert', cert: 'sslcert', key: 'sslkey' };
  checkTlsFiles(
    { ca: query.get(names.ca), cert: query.get(names.cert), key: query.get(names.key) },
    (file, message) => faults.push(['DATABASE_URL', `its ${names[file]} ${message}`]),
  );
  if (!SSL_MODE.test(query.get('sslmode') || 'disable'))
    faults.push(['DATABASE_URL', 'its sslmode is unknown: use verify-full, or disable']);
  return faults;
}

/** What is wrong between variables, or in the files that they name. */
export const findFaults = (given: Given, service: Needing | undefined): Fault[] => [
  ...findMissing(given, service),
  ...findContradictions(given),
  ...findTlsFaults(given),
];
