import { createHash } from 'node:crypto';
import { expectAccessible } from '../support/checks.ts';
import { expect, PHONE, test } from '../support/fixtures.ts';
import { newName, signUp } from '../support/players.ts';
import { CastlePlayer, EATEN, WON } from './castle-player.ts';

const DEVICES = [
  { hands: 'keyboard', options: {} },
  { hands: 'touch', options: PHONE },
] as const;

for (const { hands, options } of DEVICES) {
  test.describe(`by ${hands}`, () => {
    test.use(options);

    test('a fall, a win and a loss', async ({ page }) => {
      const player = new CastlePlayer(page, hands);
      const name = newName();

      await test.step('a name and one press lead to the first roll', async () => {
        await page.goto('/');
        await page.getByLabel('Your name').fill(name);
        await player.press('Enter', 'Play');
        await expect(page.getByRole('button', { name: 'Roll the die' })).toBeFocused();
      });

      await test.step('a wrong answer in the castle is a fall', async () => {
        await player.climbTo('Castle');
        await player.roll();
        await player.answer(false);
        expect(await player.level()).toBe('Cells');
        await expect(player.prompt).toContainText('Your furthest point: the Castle');
        await expect(page.getByRole('log')).toContainText('You fall from level 2 to level 1.');
        await expectAccessible(page);
      });

      await test.step('every step of the climb is accessible', () =>
        player.climbTo('Drawbridge', () => expectAccessible(page)));

      await test.step('a win is ranked, and N leads home', async () => {
        await player.playTo(WON);
        await expect(page.getByText('The toss was fair')).toBeVisible();
        await expect(page.getByText('New best!')).toBeVisible();
        await expect(page.getByRole('rowheader', { name: `${name} You` })).toBeVisible();
        await expectAccessible(page);

        await player.press('n', 'No');
        await expect(page.getByText(`Welcome back, ${name}`)).toBeVisible();
        await page.goBack();
        await expect(page.getByRole('heading', { name: WON })).toBeVisible();
      });

      await test.step("after a loss, N shows the loser's message", async () => {
        await player.press('y', 'Yes');
        await player.playTo(EATEN);
        await expectAccessible(page);
        await player.press('n', 'No');
        await expect(page.getByRole('img', { name: /^Loser!/ })).toBeVisible();
        await expectAccessible(page);
      });
    });
  });
}

test('giving up asks first, and then lists the missed questions', async ({ page }) => {
  const player = new CastlePlayer(page);
  await signUp(page, '/play/castle');
  await player.roll();
  const missed = (await player.prompt.textContent())!;
  await player.answer(false);
  await expect(page.getByRole('list', { name: 'Paths' }).getByRole('listitem')).toHaveCount(2);

  await page.getByRole('button', { name: 'Give up' }).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await player.roll();
  await expect(page.getByRole('heading', { name: 'Riddle · easy' })).toBeVisible();

  await page.getByRole('button', { name: 'Give up' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(page.getByRole('heading', { name: 'You gave up' })).toBeFocused();
  await expect(page.getByRole('listitem').filter({ hasText: missed })).toContainText('The answer:');
  await expectAccessible(page);
});

test('a coin that does not match its seal is called out', async ({ page }) => {
  const player = new CastlePlayer(page);
  await signUp(page, '/play/castle');
  await player.climbTo('Drawbridge');
  const [reply] = await Promise.all([page.waitForResponse('**/sessions/*'), page.reload()]);
  const session = await reply.json();

  // A cheating dragon, with a fresh seal that fits her story.
  const commitment = createHash('sha256').update('heads:forged').digest('hex');
  const coin = { called: 'tails', side: 'heads', nonce: 'forged', commitment };
  await page.route('**/moves', (route) =>
    route.fulfill({ json: { ...session, status: 'lost', view: { ...session.view, coin } } }),
  );
  await player.press('t', 'Tails');
  await expect(page.getByText('The seal does not match')).toBeVisible();
});
