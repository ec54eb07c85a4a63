import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// Run from the repository's root. These tests install from the registry, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['packages/consumer-tests/test/*.test.ts'],
    globalSetup: [fileURLToPath(new URL('../../scripts/chromium.mjs', import.meta.url))],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
