import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';

function countLoads(page: Page): () => number {
  let loads = 0;
  page.on('load', () => (loads += 1));
  return () => loads;
}

test('a tab left open across an upgrade reloads into the new release', async ({
  page,
  watchdog,
}) => {
  watchdog.allow(/status of 404/);
  await page.goto('/credits', { waitUntil: 'networkidle' });
  const loads = countLoads(page);

  // Every file that the old page names is gone, and those of the next page are there.
  let isOldPage = true;
  page.on('request', (request) => (isOldPage &&= !request.isNavigationRequest()));
  await page.route('**/assets/*', (route) =>
    isOldPage ? route.fulfill({ status: 404 }) : route.continue(),
  );

  await page.getByRole('link', { name: 'Privacy' }).click();
  await expect(page.getByRole('heading', { name: 'Cookies' })).toBeVisible();
  await expect.poll(loads).toBe(1);
});

test('a file that stays missing costs one reload, and being offline costs none', async ({
  page,
  context,
  watchdog,
}) => {
  watchdog.allow(/status of 404|ERR_INTERNET_DISCONNECTED/);
  await page.route('**/assets/Privacy-*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('/credits', { waitUntil: 'networkidle' });
  const loads = countLoads(page);

  await page.getByRole('link', { name: 'Privacy' }).click();
  await expect.poll(loads).toBe(1);
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('alert')).toContainText('did not load');
  expect(loads()).toBe(1);

  await page.evaluate(() => sessionStorage.clear());
  await context.setOffline(true);
  const declined = page.waitForEvent('console', (line) => line.text().includes('Cannot reload'));
  await page.getByRole('link', { name: 'Your profile' }).click();
  await declined;
  await expect(page.getByRole('alert')).toContainText('did not load');
  expect(loads()).toBe(1);
});

test.describe('under BASE_PATH', () => {
  test.beforeAll(({ server }) => server.restart({ BASE_PATH: '/fun' }));
  test.afterAll(({ server }) => server.restart());

  test('a deep link has its picture, and the site its home screen icons', async ({
    page,
    server,
  }) => {
    await page.goto('/fun/leaderboards/castle/daily');
    const site = `${server.origin}/fun/`;
    const sizeOf = (url: string) =>
      page.evaluate(async (url) => {
        const image = Object.assign(new Image(), { src: url });
        await image.decode();
        return `${image.naturalWidth}x${image.naturalHeight}`;
      }, url);

    const picture = await page.locator('[property="og:image"]').getAttribute('content');
    expect(picture).toBe(`${site}preview.jpg`);
    expect(await sizeOf(picture!)).toBe('1200x630');
    const touchIcon = await page.locator('[rel=apple-touch-icon]').getAttribute('href');
    expect(await sizeOf(touchIcon!)).toBe('180x180');

    const devtools = await page.context().newCDPSession(page);
    const { url, data, errors, manifest } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: site, scope: site });
    const { icons } = JSON.parse(data!);
    expect(icons).toContainEqual(expect.objectContaining({ purpose: 'maskable' }));
    for (const { src, sizes } of icons) expect(await sizeOf(new URL(src, url).href)).toBe(sizes);
  });
});
