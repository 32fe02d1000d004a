import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** The tests that use the database or the queue. CI runs them again on PostgreSQL and Valkey. */
const SERVER_TESTS = [
  'apps/api/**/*.test.ts',
  'apps/cli/**/!(start|disk).test.ts',
  'packages/core/src/!(platform)/**/*.test.ts',
  'packages/core/src/platform/db/*.test.ts',
  'packages/core/src/platform/vectors/vector-index.test.ts',
  'plugins/*/server/**/*.test.ts',
];

/** It starts servers of its own. */
const FAULT_TESTS = 'packages/faults/**/*.test.ts';

export default defineConfig({
  test: {
    // Server tests spend much of their time waiting, so even two cores are worth two workers.
    maxWorkers: Math.min(availableParallelism(), 6),
    // Files that share a process load and compile the server and PGlite once, not once each.
    isolate: false,
    restoreMocks: true,
    env: { TEST_SYNC: 'off' },
    // The server loads the web app's build, which is large and needs no compiling.
    server: { deps: { external: [/apps[\\/]web[\\/]dist/] } },
    slowTestThreshold: 10_000,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{apps,packages,plugins,scripts}/**/*.test.ts'],
          exclude: [...SERVER_TESTS, FAULT_TESTS, '**/node_modules/**'],
        },
      },
      {
        extends: true,
        test: {
          name: 'server',
          include: SERVER_TESTS,
          globalSetup: 'packages/testing/src/global-setup.ts',
        },
      },
      { extends: true, test: { name: 'faults', include: [FAULT_TESTS] } },
    ],
  },
});
