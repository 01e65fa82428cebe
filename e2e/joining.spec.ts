import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { newName, signUp } from './support/players.ts';
import type { Server } from './support/server.ts';

/** The code of a new league that keeps its newcomers off the public boards. */
async function newClass(server: Server): Promise<string> {
  const { token } = await server.post('/players', { name: newName() });
  const { id, code } = await server.post('/leagues', { name: 'Class 7B' }, token);
  await fetch(`${server.loopback}/api/v1/leagues/${id}`, {
    method: 'PATCH',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ unlistsNewcomers: true }),
  });
  return code;
}

for (const namedFirst of [false, true]) {
  test(`a pupil who gives her name ${namedFirst ? 'before' : 'after'} the code stays off the public boards`, async ({
    page,
    server,
  }) => {
    const code = await newClass(server);
    if (namedFirst) await signUp(page, '/leagues');
    await page.goto('/join');
    await page.getByLabel('Code').fill(code);
    await expect(page.getByRole('textbox')).toHaveCount(1);
    await expectAccessible(page);
    await page.keyboard.press('Enter');

    if (namedFirst) await expect(page.getByLabel('Keep my name off')).toBeChecked();
    else await page.getByLabel('Your name').fill(newName());
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Join/ }).click();
    await page.waitForURL(/\/leagues\//);
    await page.goto('/profile');
    if (namedFirst) await expect(page.getByLabel('Keep my name off')).toBeChecked();
    else await expect(page.getByText('you are off the public leaderboards')).toBeVisible();
  });
}

test('"Played before?" comes back to the invitation, even after a reload', async ({
  page,
  server,
}) => {
  const { player, token } = await server.post('/players', { name: newName() });
  const recovery = await server.post('/me/recovery-code', {}, token);
  await page.goto(`/join/${await newClass(server)}`);
  await page.getByRole('link', { name: 'Played before?' }).click();
  await page.getByLabel('Recovery code').waitFor();
  await page.reload();
  await page.getByLabel('Recovery code').fill(recovery.code);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Your name')).toHaveValue(player.name);
});
