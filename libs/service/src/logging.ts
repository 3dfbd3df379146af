import { format } from 'node:util';
import { causeOf } from '@crownhead/log';
import { Logger } from '@nestjs/common';
import { destination, type Level, pino, stdTimeFunctions } from 'pino';
import { FloodGuard } from './flood-guard.js';
import { scrubber } from './scrub.js';

/** A message for NestJS's `Logger` whose fields become those of the line. They hold ids and codes. */
interface Entry {
  readonly message?: string;
  readonly error?: unknown;
  readonly [field: string]: unknown;
}

/** NestJS tells of every module and route that it sets up. */
const START_UP_CHATTER = /^(Nest|InstanceLoader|Routes|Router)/;

const scrub = scrubber(process.env);
const sink = pino(
  {
    level: 'silent',
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
  },
  destination(2),
);
const guard = new FloodGuard((context, leftOut) =>
  sink.warn({ service, context, leftOut }, `${leftOut} lines were left out`),
);
let service = 'crownhead';

/** Ask before making a line for each request. */
export const logsDebug = (): boolean => sink.levelVal <= (sink.levels.values['debug'] as number);

function entryOf(message: unknown): Entry {
  if (message instanceof Error) return { error: message };
  return typeof message === 'object' && message ? (message as Entry) : { message: String(message) };
}

/** Without the message at its head, which may quote data over many lines. */
const framesOf = (stack: unknown) =>
  typeof stack === 'string'
    ? stack
        .match(/^ {4}at .*/gm)
        ?.map(scrub)
        .join('\n')
    : undefined;

function write(level: Level, context: string, said: unknown, stack?: unknown): void {
  if (!sink.isLevelEnabled(level)) return;
  if (level !== 'fatal' && !logsDebug() && !guard.admits(context)) return;
  const { message, error, ...fields } = entryOf(said);
  const parts = [message, error === undefined ? undefined : causeOf(error)];
  sink[level](
    { service, context, ...fields, stack: framesOf(error instanceof Error ? error.stack : stack) },
    parts.flatMap((part) => (part === undefined ? [] : scrub(part))).join(': '),
  );
}

/** Ends the process with one line, whatever the level. */
export function crash(error: unknown): never {
  sink.level = 'fatal';
  write('fatal', 'Process', { error });
  process.exit(1);
}

const warnOf = ({ name, message }: Error) => write('warn', 'Node', `${name}: ${message}`);

function takeOverConsole(): void {
  const levels = { log: 'info', info: 'info', warn: 'warn', error: 'error' } as const;
  for (const [method, level] of Object.entries(levels))
    console[method as keyof typeof levels] = (...parts: unknown[]) =>
      write(level, 'Process', parts[0] instanceof Error ? parts[0] : format(...parts));
}

/**
 * Sends what NestJS's `Logger` is told, Node's warnings and a crash to standard error, as lines of
 * JSON. A process that is one `name`d service talks to no person, so its console goes there too.
 */
export function logAsJson(level: string, name?: string): void {
  sink.level = level;
  if (name !== undefined) {
    service = name;
    takeOverConsole();
  }
  process.removeAllListeners('warning').on('warning', warnOf);
  process.off('uncaughtException', crash).on('uncaughtException', crash);

  const at =
    (severity: Level) =>
    (message: unknown, ...details: unknown[]) => {
      const context = String(details.at(-1));
      const isChatter = severity === 'info' && START_UP_CHATTER.test(context);
      write(isChatter ? 'debug' : severity, context, message, details.at(-2));
    };
  Logger.overrideLogger({
    debug: at('debug'),
    log: at('info'),
    warn: at('warn'),
    error: at('error'),
    fatal: at('fatal'),
  });
}
