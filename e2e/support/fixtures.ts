import { test as base, expect, type Page } from '@playwright/test';
import { freePort } from '../../testing/ports.js';
import { Server } from './server.ts';
import { Watchdog } from './watchdog.ts';

export { expect };

/** For `test.use`: the smallest phone that the game supports. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

interface Fixtures {
  watchdog: Watchdog;
  /** A page in a second browser, with no cookies. */
  stranger: Page;
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = new Server(await freePort());
      try {
        await server.start();
        await use(server);
      } finally {
        await server.dispose();
      }
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ server }, use) => use(server.origin),

  watchdog: [
    async ({ context, server }, use) => {
      const watchdog = new Watchdog();
      await watchdog.watch(context, server.origin);
      await use(watchdog);
      expect(watchdog.faults).toEqual([]);
    },
    { auto: true },
  ],

  stranger: async ({ browser, server, watchdog }, use) => {
    const context = await browser.newContext();
    await watchdog.watch(context, server.origin);
    await use(await context.newPage());
    await context.close();
  },
});
