import type { Page } from '@playwright/test';
import { winOverHttp } from './castle/win-over-http.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { becomePlayer, newName, signUp } from './support/players.ts';

const title = (page: Page) => page.getByRole('heading', { level: 1 });

test('the profile has bests and history, and renames by keyboard', async ({
  page,
  server,
  watchdog,
}) => {
  watchdog.allow(/status of 409/);
  const [name, taken, renamed] = [newName(), newName(), newName()];
  await server.post('/players', { name: taken });
  const token = await winOverHttp(server, name);
  // Each start gives up the game before it.
  for (let start = 0; start < 7; start++) await server.post('/sessions', { game: 'castle' }, token);
  await becomePlayer(page, server, token);

  await page.goto('/');
  await page.getByRole('link', { name: 'Your profile' }).press('Enter');
  await expect(title(page)).toHaveText(name);
  const history = page.getByRole('region', { name: 'History' });
  await expect(history.getByText('Gave up')).toHaveCount(6);
  await history.getByRole('button', { name: 'Next page' }).press('Enter');
  await expect(history.getByRole('listitem').first()).toContainText('Won');

  await page.getByLabel('New name').fill(taken);
  await page.keyboard.press('Enter');
  await expect(page.getByText(/Free: Runner/)).toBeVisible();
  await page.getByLabel('New name').fill(renamed);
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText(renamed);
  await expectAccessible(page);

  const bests = page.getByRole('region', { name: 'Bests' });
  await expect(bests).toContainText(/Rank #\d+/);
  await bests.getByRole('link').press('Enter');
  await expect(page.getByRole('rowheader', { name: `${renamed} You` })).toBeVisible();
});

test('the profile has the In Code record, in the categories played', async ({ page, server }) => {
  const { token } = await server.post('/players', { name: newName() });
  const round = { game: 'cipher', mode: 'practice', options: { category: 'Countries' } };
  const { id } = await server.post('/sessions', round, token);
  for (let seq = 0; seq < 5; seq++) {
    const move = { type: 'answer', text: 'xyzzy' };
    await server.post(`/sessions/${id}/moves`, { seq, move }, token);
  }
  await becomePlayer(page, server, token);

  await page.goto('/profile');
  const record = page.getByRole('region', { name: 'In Code' }).getByRole('listitem');
  await expect(record).toHaveText([/Countries\s+0 of 5/]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('switching player warns, forgets them, and leaves their code working', async ({
    page,
    context,
    server,
  }) => {
    const name = await signUp(page, '/profile');
    await page.getByRole('button', { name: 'Mute' }).tap();
    await page.getByRole('button', { name: 'Get a code' }).tap();
    const code = await page.getByLabel('Your recovery code').inputValue();
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Switch player' }).tap();
    await expect(page.getByRole('dialog')).toContainText('Without a code');
    await page.getByRole('button', { name: 'Sign out' }).tap();
    await expect(page).toHaveURL('/');
    await expect(page.getByLabel('Your name')).toBeVisible();
    expect(await context.storageState()).toEqual({ cookies: [], origins: [] });
    expect((await server.post('/players/recover', { code })).player.name).toBe(name);
  });

  test('deleting asks first, then frees the name and clears the board', async ({
    page,
    server,
  }) => {
    const name = newName();
    await becomePlayer(page, server, await winOverHttp(server, name));
    await page.goto('/profile');
    await page.getByRole('button', { name: 'Delete everything' }).tap();
    await page.getByRole('button', { name: 'Keep it all' }).tap();
    await page.reload();
    await expect(title(page)).toHaveText(name);

    await page.getByRole('button', { name: 'Delete everything' }).tap();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Delete', exact: true }).tap();
    await expect(page).toHaveURL('/');
    const board = await fetch(`${server.loopback}/api/v1/leaderboards/castle?limit=100`);
    expect(await board.text()).not.toContain(name);

    await signUp(page, '/profile', name);
    await expect(page.getByText('An empty shelf')).toBeVisible();
  });
});
