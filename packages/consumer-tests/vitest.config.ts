import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Run from the repository's root. These tests install from the registry, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['packages/consumer-tests/test/*.test.ts'],
    globalSetup: ['../../scripts/browsers.mjs', 'test/pack.ts'].map((file) =>
      fileURLToPath(new URL(file, import.meta.url)),
    ),
    // The default leaves a core free, which on a small machine is half of it.
    maxWorkers: '100%',
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
