import { defineConfig } from 'vitest/config';

// Generous, because a timeout here only catches a hang. Speed is the benchmarks' business.
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'packages', include: ['packages/*/test/**/*.test.ts'], ...patience } },
      { test: { name: 'server', include: ['apps/{server,cli}/test/**/*.test.ts'], ...patience } },
      'apps/web',
    ],
  },
});
