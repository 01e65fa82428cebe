import { CastlePlayer } from './castle/castle-player.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { signUp } from './support/players.ts';

const EXPLANATION =
  'With yo, a regular verb in the present tense ends in -o. Habla is for él or ella.';
const SHEET = `Question,Answer,Marking,Explanation\nSay "I speak" in Spanish.,hablo,spelling,"${EXPLANATION}"`;

test('a marking is announced and kept to, and the explanation goes with the answer', async ({
  page,
}) => {
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  await signUp(page, '/leagues');
  await page.getByLabel('League name').fill('Spanish');
  await page.getByRole('button', { name: 'Create' }).click();
  await link('Questions').click();
  const questionsPage = page.url();
  const file = { name: 'verbs.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) };
  await page.getByLabel('Choose a file').setInputFiles(file);
  await expect(page.getByText(EXPLANATION)).toBeVisible({ timeout: 60_000 });
  await page.getByRole('button', { name: 'Use 1 question' }).click();
  await expect(page.getByRole('button', { name: 'Use 1 question' })).toBeHidden();

  await page.goto(questionsPage.replace(/\/questions$/, ''));
  await link('Play our castle').first().click();
  const player = new CastlePlayer(page);
  await player.roll();
  await expect(page.getByText('Spelling and accents count.')).toBeVisible();
  await player.field.fill('habla');
  await player.press('Enter', 'Answer');
  await expect(page.getByText(EXPLANATION)).toBeHidden();
  await page.getByRole('button', { name: 'Give up' }).click();
  await player.confirm('Give up');
  await expect(page.getByRole('listitem').filter({ hasText: 'You said habla' })).toContainText(
    EXPLANATION,
  );
  await expectAccessible(page);

  await page.goto(questionsPage);
  await link('Castle report').click();
  await expect(page.getByText(EXPLANATION)).toBeVisible();
});
