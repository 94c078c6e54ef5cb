import { defineConfig } from 'vitest/config';
import { packageAliases } from './vite.config.js';

export default defineConfig({
  resolve: { alias: packageAliases },
  test: {
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,examples}/**/*.test.ts', 'tests/*.test.ts', 'tests/{release,extensions}/*.test.ts'],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/*.test.ts'],
          globalSetup: 'tests/support/servers.ts',
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
