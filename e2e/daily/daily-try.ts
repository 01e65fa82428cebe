import type { Page } from '@playwright/test';
import { signUp } from '../support/players.ts';

export const SPENT = /That was your one try/;

/** Follows a link to a daily puzzle as a newcomer, and begins it. */
export async function beginDaily(page: Page, game: string): Promise<string> {
  const name = await signUp(page, `/play/${game}/daily`);
  await page.getByRole('button', { name: 'Begin my try' }).press('Enter');
  return name;
}

export async function giveUp(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Give up' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await page.getByRole('heading', { name: SPENT }).waitFor();
}

/** Presses Share where there is no share sheet, and reads the text that is then shown. */
export async function share(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'Share result' }).click();
  return page.getByLabel('Text to share').inputValue();
}
