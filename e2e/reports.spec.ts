import { guess } from '../testing/cipher-player.js';
import { expectAccessible } from './support/checks.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { lookAtScreen } from './support/pace.ts';
import { becomePlayer, newName } from './support/players.ts';

test.use(PHONE);

test('a name on a board is reported, and a failed send loses nothing', async ({
  page,
  server,
  watchdog,
}) => {
  watchdog.allow(/ERR_FAILED/);
  const name = newName();
  const { token } = await server.post('/players', { name });
  let session = await server.post('/sessions', { game: 'cipher', mode: 'daily' }, token);
  while (session.status === 'playing') {
    const body = { seq: session.seq, move: guess(session.view) };
    session = await server.post(`/sessions/${session.id}/moves`, body, token);
  }

  await page.goto('/leaderboards/cipher/daily');
  await page.getByRole('button', { name: 'Report a name' }).tap();
  await expect(page.getByRole('dialog')).toContainText('Only players can send reports');

  await becomePlayer(page, server, (await server.post('/players', { name: newName() })).token);
  await page.goto('/leaderboards/cipher/daily');
  await page.getByRole('button', { name: 'Report a name' }).tap();
  await page.getByLabel('Which name?').selectOption(name);
  await page.getByLabel('It is offensive').check();
  await page.getByLabel('Anything to add?').fill('Read it backwards');
  await expectAccessible(page);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.getByRole('button', { name: 'Send' })).toBeInViewport({ ratio: 1 });

  await page.route('**/reports', (route) => route.abort(), { times: 1 });
  await lookAtScreen(page);
  await page.getByRole('button', { name: 'Send' }).tap();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/try again/i);
  await page.getByRole('button', { name: 'Send' }).tap();
  await expect(page.getByRole('dialog')).toContainText('gone to the site’s host');

  expect((await server.admin('reports', 'list')).reports).toContainEqual(
    expect.objectContaining({
      name,
      notes: [expect.objectContaining({ text: 'Read it backwards' })],
    }),
  );
});
