import { availableParallelism } from 'node:os';
import { LONGEST_TOKEN_SECONDS } from '@crownhead/contracts';
import { type Variant, variants } from '@crownhead/rules';
import { z } from 'zod';
import { findFaults, type Needing } from './settings-checks.js';
import { type Fault, SECRETS, withSecretsRead } from './settings-files.js';

const whole = (min: number, max: number) => z.coerce.number().int().min(min).max(max);
const onOrOff = z.enum(['on', 'off']);
const path = z.string().optional();
const httpUrl = z.url({ protocol: /^https?$/ });
const listOf = (item: z.ZodType<string, string>) =>
  z
    .string()
    .transform((text) => text.split(',').map((part) => part.trim()))
    .pipe(z.array(item));
/** As a browser writes it, whatever the case and the trailing slash of the setting. */
const origin = httpUrl
  .regex(/^\w+:\/\/[^/?#@*]+\/?$/, 'must be an origin, such as https://play.example')
  .transform((url) => new URL(url).origin);
const addressRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], {
  error: 'must be IP addresses, or ranges such as 10.0.0.0/8',
});

export const DEFAULT_PORTS = {
  gateway: 3000,
  auth: 4101,
  matchmaking: 4102,
  game: 4103,
  clock: 4104,
  bot: 4105,
  rating: 4106,
  analytics: 4107,
};
export type ServiceName = keyof typeof DEFAULT_PORTS;

const copiesOf = (service: ServiceName) =>
  listOf(httpUrl).default([`http://127.0.0.1:${DEFAULT_PORTS[service]}`]);

const schema = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/ }).optional(),
  REDIS_TLS_CA_FILE: path,
  REDIS_TLS_CERT_FILE: path,
  REDIS_TLS_KEY_FILE: path,
  KAFKA_BROKERS: listOf(z.string().regex(/^[^\s/]+:\d+$/, 'must be host:port')).optional(),
  KAFKA_TLS: onOrOff.optional(),
  KAFKA_TLS_CA_FILE: path,
  KAFKA_TLS_CERT_FILE: path,
  KAFKA_TLS_KEY_FILE: path,
  KAFKA_SASL_MECHANISM: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['plain', 'scram-sha-256', 'scram-sha-512']))
    .default('scram-sha-512'),
  KAFKA_SASL_USERNAME: z.string().optional(),
  KAFKA_SASL_PASSWORD: z.string().optional(),
  PUBLIC_URL: origin.optional(),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).optional(),
  CROWNHEAD_KEYS: path,
  CROWNHEAD_MAKE_KEYS: onOrOff.default('on'),
  CROWNHEAD_HOST: z.string().default('127.0.0.1'),
  CROWNHEAD_PORT: whole(1, 65_535).optional(),
  CROWNHEAD_METRICS_HOST: z.string().default('127.0.0.1'),
  CROWNHEAD_METRICS_PORT: whole(1, 65_535).optional(),
  CROWNHEAD_DRAIN_MS: whole(0, 60_000).default(0),
  CROWNHEAD_AUTH_URLS: copiesOf('auth'),
  CROWNHEAD_MATCHMAKING_URLS: copiesOf('matchmaking'),
  CROWNHEAD_GAME_URLS: copiesOf('game'),
  CROWNHEAD_RATING_URLS: copiesOf('rating'),
  CROWNHEAD_ANALYTICS_URLS: copiesOf('analytics'),
  CROWNHEAD_PARTITIONS: whole(1, 1_024).default(4),
  CROWNHEAD_REPLICAS: whole(1, 9).optional(),
  // The default is the least that a stock broker allows.
  CROWNHEAD_SESSION_MS: whole(3_000, 60_000).default(6_000),
  CROWNHEAD_VARIANTS_OFF: listOf(z.enum(variants.map(({ id }) => id))).default([]),
  // One core is left for the moves of people.
  CROWNHEAD_BOT_THREADS: whole(1, 256).default(Math.max(1, availableParallelism() - 1)),
  CROWNHEAD_LEADERBOARDS: z.enum(['members', 'public']).default('members'),
  CROWNHEAD_RATE_LIMITS: onOrOff.default('on'),
  CROWNHEAD_MAX_SOCKETS: whole(1, 1_000_000).default(50_000),
  // A mobile carrier puts hundreds of players behind one address, each with a socket or two.
  CROWNHEAD_SOCKETS_PER_ADDRESS: whole(1, 1_000_000).default(4_000),
  CROWNHEAD_CORS_ORIGINS: listOf(origin).default([]),
  CROWNHEAD_TRUSTED_PROXIES: listOf(addressRange).default([]),
  CROWNHEAD_TOKEN_SECONDS: whole(1, LONGEST_TOKEN_SECONDS).default(900),
  GOOGLE_CLIENT_ID: z.string().trim().optional(),
  GOOGLE_CLIENT_SECRET: z.string().trim().optional(),
  CROWNHEAD_OIDC_ISSUER: httpUrl
    .regex(/^(https:|http:\/\/127\.0\.0\.1(:\d+)?(\/|$))/, 'must be https, or on 127.0.0.1')
    .default('https://accounts.google.com'),
});

export type Settings = z.infer<typeof schema>;
export const SETTINGS = Symbol('Settings');

export const SETTING_NAMES = [
  ...Object.keys(schema.shape),
  ...SECRETS.map((name) => `${name}_FILE`),
];
const LOOKS_LIKE_OURS = /^(CROWNHEAD_|KAFKA_(TLS|SASL)|REDIS_TLS)/;
/** Read by `crownhead export`, and by tests. */
const READ_ELSEWHERE = /^CROWNHEAD_(TOKEN|TEST_.*|SIMULATED)$/;

/**
 * An empty variable counts as unset. One error names every variable that is wrong, or that `service`
 * needs and lacks, and never a value.
 */
export function readSettings(env: NodeJS.ProcessEnv, service?: Needing): Settings {
  const faults: Fault[] = [];
  const set = Object.fromEntries(Object.entries(env).filter(([, value]) => value));
  const given = withSecretsRead(set, faults);
  const parsed = schema.safeParse(given);
  for (const issue of parsed.error?.issues ?? [])
    faults.push([String(issue.path[0]), issue.message]);
  faults.push(...findFaults(given, service));
  if (parsed.success && faults.length === 0) return parsed.data;
  throw new Error(faults.map((fault) => fault.join(': ')).join('; '));
}

/** Not errors, since an older version must start with the settings of a newer one. */
export const settingsWarnings = (env: NodeJS.ProcessEnv): string[] =>
  Object.keys(env)
    .filter((name) => LOOKS_LIKE_OURS.test(name))
    .filter((name) => !SETTING_NAMES.includes(name) && !READ_ELSEWHERE.test(name))
    .map((name) => `${name} is not a setting, and is ignored.`);

/** Those in which a new game can be started. Games in the others go on, and can still be read. */
export const offeredVariants = ({ CROWNHEAD_VARIANTS_OFF }: Settings): Variant[] =>
  variants.filter(({ id }) => !CROWNHEAD_VARIANTS_OFF.includes(id));

export function requireSetting<Name extends keyof Settings>(
  settings: Settings,
  name: Name,
): NonNullable<Settings[Name]> {
  const value = settings[name];
  if (value === undefined) throw new Error(`${name} must be set for this service.`);
  return value;
}
