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
          // The engine's modules have no state of their own, so the files can share one import of them.
          isolate: false,
        },
      },
      {
        extends: true,
        resolve: { alias: [{ find: /^@esotericsoftware\/spine-core$/, replacement: 'spine-core-4.3' }] },
        test: {
          name: 'spine-4.3',
          include: ['src/spine/*.test.ts'],
          env: { SPINE_VERSION: '4.3' },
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
