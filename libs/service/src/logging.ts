import { Logger, type LoggerService } from '@nestjs/common';
import { destination, type Level, pino } from 'pino';

/** NestJS tells of every module and route that it sets up. */
const START_UP_CHATTER = /^(Nest|InstanceLoader|Routes|Router)/;

/** Sends all that is logged through NestJS's `Logger` to standard error, as lines of JSON. */
export function logAsJson(level: string): void {
  const sink = pino(
    { level, formatters: { level: (label) => ({ level: label }) } },
    destination(2),
  );
  const at =
    (severity: Level) =>
    (message: unknown, ...details: unknown[]) => {
      const context = String(details.at(-1));
      const stack = details.length > 1 ? details[0] : undefined;
      const write = severity === 'info' && START_UP_CHATTER.test(context) ? 'debug' : severity;
      if (message instanceof Error) sink[write]({ context, stack: message.stack }, message.message);
      else sink[write]({ context, stack }, String(message));
    };
  const service: LoggerService = {
    debug: at('debug'),
    log: at('info'),
    warn: at('warn'),
    error: at('error'),
    fatal: at('fatal'),
  };
  Logger.overrideLogger(service);
}
