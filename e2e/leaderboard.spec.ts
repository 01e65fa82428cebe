import { CastlePlayer, WON } from './castle/castle-player.ts';
import { winOverHttp } from './castle/win-over-http.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { signUp } from './support/players.ts';

test("a board pages, shows names as text, and keeps the player's own rank in sight", async ({
  page,
  server,
}) => {
  for (const rival of ['<b>Bold</b>', 'Aldith', 'Bertrand', 'Cecily', 'Drogo', 'Emmeline']) {
    await winOverHttp(server, rival);
  }
  const name = await signUp(page, '/play/castle');
  const player = new CastlePlayer(page);
  await player.playTo(WON);
  await player.press('n', 'No');
  await expect(page).toHaveURL('/');

  const mine = page.getByRole('rowheader', { name: `${name} You` });
  await expect(page.getByText(/^1–5 of \d+$/)).toBeVisible();
  await expect(mine).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText(/^6–\d+ of/)).toBeVisible();
  await expect(mine).toHaveCount(1);
  await page.getByRole('button', { name: 'Previous page' }).click();
  await expect(page.getByText(/^1–5 of/)).toBeVisible();

  await page.getByRole('link', { name: 'See all' }).click();
  await expect(page.getByRole('rowheader', { name: '<b>Bold</b>' })).toBeVisible();
});
