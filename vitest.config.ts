import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,plugins}/**/*.test.ts'],
    globalSetup: 'packages/testing/src/global-setup.ts',
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
