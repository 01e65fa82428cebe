import { randomInt } from 'node:crypto';
import type { Page } from '@playwright/test';
import type { Server } from './server.ts';

/** Tests share a server, so each needs a name of its own. */
export function newName(): string {
  return `Runner ${randomInt(1e9)}`;
}

/** Gives the browser the cookies of a player who signed up through the API. */
export async function becomePlayer(page: Page, server: Server, token: string): Promise<void> {
  await page.context().addCookies([
    { url: server.origin, name: 'drawbridge_token', value: token, httpOnly: true },
    { url: server.origin, name: 'drawbridge_known', value: '1' },
  ]);
}

/** From a league's page, where joining leads. */
export const playOurCastle = (page: Page) =>
  page.getByRole('link', { name: 'Play our castle' }).first().click();

/** Opens an address as a newcomer, and gives a name when asked. */
export async function signUp(page: Page, path: string, name = newName()): Promise<string> {
  await page.goto(path);
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.getByLabel('Your name').waitFor({ state: 'detached' });
  return name;
}
