import { answerTo, STARTER_BANK } from '../../testing/castle-player.js';
import { expectAccessible } from '../support/checks.ts';
import { expect, PHONE, test } from '../support/fixtures.ts';
import { signUp } from '../support/players.ts';
import { CastlePlayer } from './castle-player.ts';

async function missFirst(player: CastlePlayer): Promise<string> {
  await player.roll();
  const prompt = (await player.prompt.textContent())!;
  await player.answer(false);
  return prompt;
}

test('a missed question is reported by keyboard, and the game goes on', async ({
  page,
  server,
}) => {
  await signUp(page, '/play/castle');
  const player = new CastlePlayer(page);
  const prompt = await missFirst(player);

  await page.getByRole('button', { name: 'Report' }).click();
  const dialog = page.getByRole('dialog', { name: 'Report this question' });
  await expect(dialog).toContainText('Your clock is running');
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'Tab']) await page.keyboard.press(key);
  // These letters are also the game's shortcuts.
  await page.keyboard.type('a rare word');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('gone to the site’s host');
  await page.keyboard.press('Escape');

  await expect(page.getByRole('button', { name: /^Roll/ })).toBeFocused();
  expect((await server.admin('reports', 'list')).reports).toContainEqual(
    expect.objectContaining({
      question: expect.objectContaining({ prompt }),
      reasons: { unclear: 1 },
      notes: [expect.objectContaining({ text: 'a rare word' })],
    }),
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a miss shows its answer and explanation beside the next roll', async ({ page }) => {
    await signUp(page, '/play/castle');
    const player = new CastlePlayer(page, 'touch');
    const prompt = await missFirst(player);

    const miss = page.locator('.miss');
    const { explanation = '' } = STARTER_BANK.find((each) => each.prompt === prompt);
    await expect(miss).toContainText(`The answer: ${answerTo({ prompt })}`);
    await expect(miss).toContainText(explanation);
    await expectAccessible(page);
    for (const size of [PHONE.viewport, { width: 640, height: 360 }]) {
      await page.setViewportSize(size);
      await expect(page.getByRole('button', { name: /^Roll/ })).toBeInViewport({ ratio: 1 });
      await expect(miss.locator('b')).toBeInViewport();
    }
    await player.roll();
    await expect(miss).toBeHidden();

    // The second chance is a riddle, whose answer makes sense only beside all of it.
    await player.answer(false);
    await expect(miss.locator('.asked')).toHaveCSS('white-space', 'normal');
    await expect(page.getByRole('button', { name: /^Roll/ })).toBeInViewport({ ratio: 1 });
  });
});
