import { createLogger, loadConfig, openPlatform, type Platform } from '@reunion/core';
import { plugins } from '@reunion/worker';
import pretty from 'pino-pretty';

/** Runs a one-off command. If an embedded portal is running, the command goes through it. */
export async function withPlatform(command: (platform: Platform) => Promise<void>): Promise<void> {
  const config = loadConfig(process.env, plugins);
  // The log goes to standard error, which leaves standard output to the command's result.
  const log = createLogger(config, pretty({ destination: 2, sync: true, ignore: 'pid,hostname' }));
  const platform = await openPlatform(config, plugins, log, 'share');
  try {
    await command(platform);
  } finally {
    await platform.close();
  }
}
