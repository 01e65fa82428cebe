import { expectAccessible } from '../support/checks.ts';
import { expect, PHONE, test } from '../support/fixtures.ts';
import { becomePlayer, newName } from '../support/players.ts';
import { CastlePlayer } from './castle-player.ts';
import { winOverHttp } from './win-over-http.ts';

test.use(PHONE);

test('each split shows against the best run, in play and in the summary', async ({
  page,
  server,
}) => {
  await becomePlayer(page, server, await winOverHttp(server, newName()));
  await page.goto('/play/castle');
  const player = new CastlePlayer(page, 'touch');
  await player.climbTo('Drawbridge');

  const levels = page.getByRole('list', { name: 'Levels' });
  const gaps = levels.getByText(/^[+−±]\d/);
  await expect(gaps).toHaveCount(3);
  for (const gap of await gaps.all()) await expect(gap).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('log')).toContainText(/You reach level 4, .* your best/);
  await expectAccessible(page);

  const shown = await gaps.allTextContents();
  await player.press('h', 'Heads');
  const splits = page.getByRole('table', { name: 'Splits' });
  await expect(splits.getByText(/^[+−±]\d/)).toHaveText(shown);
  await expectAccessible(page);
});
