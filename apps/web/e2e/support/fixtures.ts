import { test as base, expect } from '@playwright/test';
import { type PortalProcess, startPortalProcess, TestTenant } from '@reunion/testing';
import { describeStall } from './stalls.ts';

/** Chromium logs every refused or dropped API call, and tests bring those about on purpose. */
const EXPECTED_LOG = /^Failed to load resource: .*(status of 4\d\d|net::ERR_).* \S+\/api\/v1\//;

const { SLOW_LINE } = process.env;

let tenants = 0;

/** Starts a portal process, behind a slow line if one is asked for. */
export function startServer(env: Record<string, string>): Promise<PortalProcess> {
  const NODE_OPTIONS = `--import ${import.meta.resolve('./slow-line.js')}`;
  return startPortalProcess({ ...env, ...(SLOW_LINE && { SLOW_LINE, NODE_OPTIONS }) });
}

interface TestFixtures {
  /** A portal of the test's own, with no reports. Relative addresses open on it. */
  tenant: TestTenant;
  /** What the browser logged as errors. The test fails unless this ends up empty. */
  browserErrors: string[];
}

interface WorkerFixtures {
  /** With `test.use({ smsOutbox: 'on' })` a file gets a server of its own, whose portals text. */
  smsOutbox: 'on' | 'off';
  server: PortalProcess;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  smsOutbox: ['off', { option: true, scope: 'worker' }],

  server: [
    async ({ smsOutbox }, provide) => {
      const server = await startServer({
        DEMO: 'on',
        SMS_OUTBOX: smsOutbox,
        ALLOWED_NETWORKS: '127.0.0.1/32',
      });
      await provide(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  tenant: async ({ server }, provide) => provide(await TestTenant.create(server, `t${++tenants}`)),

  baseURL: ({ server, tenant }, provide) => provide(server.url(tenant.slug)),

  browserErrors: [
    async ({ browser, page }, provide, testInfo) => {
      const errors: string[] = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        const line = `${message.text()} ${message.location().url}`;
        if (message.type() === 'error' && !EXPECTED_LOG.test(line)) errors.push(line);
      });
      // A violation that a script catches, as it can that of `eval`, would not be logged.
      await page.addInitScript(() => {
        document.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
          console.error(`${violatedDirective} refused ${blockedURI}`),
        );
      });
      await provide(errors);
      const stall = testInfo.errors.length > 0 && (await describeStall(browser, page));
      if (stall) errors.push(stall);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
