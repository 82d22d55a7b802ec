import { type Logger, pino } from 'pino';
import type { Config } from '../base/config.ts';
import { logFile } from './log-file.ts';

/** Only these fields: a database error also carries the values of its row, and a Redis error its command. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, code, cause } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack, cause: cause === undefined ? undefined : describeError(cause) };
}

/** One JSON object a line. A path can hold a table's code, so a request is named by its route. */
export function createLog({ logLevel, logTo }: Config): Logger {
  const log: Logger = pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        err: describeError,
        req: ({ method, routeOptions }) => ({ method, route: routeOptions?.url }),
      },
    },
    logTo ??
      logFile(process.stderr.fd, (lines) => log.error({ lines }, 'the log could not be written, and lost lines')),
  );
  return log;
}
