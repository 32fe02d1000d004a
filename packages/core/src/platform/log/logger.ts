import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from '../config/config.ts';
import { describeError, stackFrames } from './describe-error.ts';

export type { Logger };

/** Log ids, never values. An error goes in the `error` field, which strips what it may quote. */
export function createLogger(config: Config, destination?: DestinationStream): Logger {
  return pino(
    {
      level: config.LOG_LEVEL,
      serializers: {
        error: (error: unknown) => ({ message: describeError(error), stack: stackFrames(error) }),
      },
    },
    destination,
  );
}
