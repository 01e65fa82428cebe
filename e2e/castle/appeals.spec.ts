import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/checks.ts';
import { expect, PHONE, test } from '../support/fixtures.ts';
import { signUp } from '../support/players.ts';
import { CastlePlayer } from './castle-player.ts';

const SENT = 'Sent to the site’s host';

/** Answers wrongly until it is a typed question that is missed, and gives its prompt. */
async function missTyped(page: Page, player: CastlePlayer, text: string): Promise<string> {
  for (;;) {
    await player.roll();
    const prompt = (await player.prompt.textContent())!;
    if (await player.field.isVisible()) {
      await player.field.fill(text);
      await player.press('Enter', 'Answer');
      return prompt;
    }
    await player.answer(false);
    await expect(page.getByRole('button', { name: 'I was right' })).toBeHidden();
  }
}

test('a verdict is appealed by a key or from the summary, and reaches the admin', async ({
  page,
  server,
}) => {
  await signUp(page, '/play/castle');
  const player = new CastlePlayer(page);
  const first = await missTyped(page, player, 'first guess');

  await page.keyboard.press('a');
  await expect(page.getByText(SENT)).toBeVisible();
  await expect(page.getByRole('button', { name: /^Roll/ })).toBeFocused();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText(SENT)).toBeVisible();

  const second = await missTyped(page, player, 'second guess');
  await page.getByRole('button', { name: 'Give up' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();

  const missed = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  await expect(missed('first guess')).toContainText(SENT);
  await missed('second guess').getByRole('button', { name: 'I was right' }).press('Enter');
  await expect(missed('second guess')).toContainText(SENT);
  await expectAccessible(page);

  expect((await server.admin('appeals', 'list')).appeals).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ prompt: first, text: 'first guess', players: 1 }),
      expect.objectContaining({ prompt: second, text: 'second guess', players: 1 }),
    ]),
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an appeal that did not get through can be tapped again', async ({ page, watchdog }) => {
    watchdog.allow(/ERR_FAILED/);
    await signUp(page, '/play/castle');
    const player = new CastlePlayer(page, 'touch');
    await missTyped(page, player, 'a guess');
    await expect(page.getByRole('button', { name: 'I was right' })).toBeInViewport();

    await page.route('**/appeals', (route) => route.abort(), { times: 1 });
    await player.press('a', 'I was right');
    await expect(page.getByText('cannot be reached')).toBeVisible();
    await player.press('a', 'I was right');
    await expect(page.getByText(SENT)).toBeVisible();
    await expect(page.getByRole('button', { name: /^Roll/ })).toBeFocused();
    await expectAccessible(page);
  });
});
