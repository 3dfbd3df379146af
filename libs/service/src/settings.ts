import { availableParallelism } from 'node:os';
import { LONGEST_TOKEN_SECONDS } from '@crownhead/contracts';
import { type Variant, variants } from '@crownhead/rules';
import { z } from 'zod';

const whole = (min: number, max: number) => z.coerce.number().int().min(min).max(max);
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
  KAFKA_BROKERS: listOf(z.string().regex(/^[^\s/]+:\d+$/, 'must be host:port')).optional(),
  PUBLIC_URL: origin.optional(),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).optional(),
  CROWNHEAD_KEYS: z.string().optional(),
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
  CROWNHEAD_RATE_LIMITS: z.enum(['on', 'off']).default('on'),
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

/** An empty variable counts as unset. The error names the variable, and never its value. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const parsed = schema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value)),
  );
  if (parsed.success) return parsed.data;
  throw new Error(
    parsed.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`).join('; '),
  );
}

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
