import { join } from 'node:path';
import { createLogger, loadConfig, openPlatform } from '@reunion/core';
import { createTestServices } from './test-services.ts';

/**
 * Migrates one database before the tests start. An embedded one is then copied for each test file,
 * which is much quicker than making it. On a server, this makes the roles that all tests share.
 */
export default async function setUp(): Promise<() => Promise<void>> {
  const services = await createTestServices();
  const config = loadConfig({ ...services.env, LOG_LEVEL: 'warn' }, []);
  await (await openPlatform(config, [], createLogger(config))).close();

  if (!config.DATABASE_URL) process.env.TEST_DATABASE_TEMPLATE = join(services.dataDir, 'database');
  return () => services.remove();
}
