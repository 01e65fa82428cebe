import type { Page } from '@playwright/test';
import { expectAccessible } from './support/checks.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { becomePlayer, newName, signUp } from './support/players.ts';
import type { Server } from './support/server.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const member = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name });

async function confirm(page: Page, label: string) {
  await button(page, label).click();
  await page.getByRole('dialog').getByRole('button', { name: label }).click();
}

/** The page as the owner of a league, in which Sam has begun an assignment. */
async function openClass(page: Page, server: Server) {
  const { token } = await server.post('/players', { name: newName() });
  const { id, code } = await server.post('/leagues', { name: 'Class 7B' }, token);
  const questions = [{ prompt: 'What is twice 11?', answer: '22' }];
  const set = await server.post('/sets', { name: 'Doubles', questions }, token);
  const given = await server.post(`/leagues/${id}/assignments`, { set: set.id }, token);
  const sam = await server.post('/leagues/join', { code, nickname: 'Sam' });
  await server.post('/sessions', { game: 'castle', options: { assignment: given.id } }, sam.token);
  await becomePlayer(page, server, token);
  await page.goto(`/leagues/${id}/settings`);
  return { id, code };
}

test('a pupil who lost his browser and joined again gets his seat back', async ({
  page,
  stranger,
  server,
  watchdog,
}) => {
  watchdog.allow(/status of 409/);
  const { id, code } = await openClass(page, server);
  await stranger.setViewportSize(PHONE.viewport);
  await stranger.goto(`/join/${code}`);
  await stranger.getByLabel('Your name').fill('Sam');
  await stranger.keyboard.press('Enter');
  await button(stranger, 'Sam 2').click();
  await stranger.waitForURL(`/leagues/${id}`);

  await button(page, 'Manage Sam').click();
  await page.getByLabel('Name in the league').fill('Sam B');
  await button(page, 'Save').click();
  await expect(button(page, 'Manage Sam B')).toBeVisible();
  await confirm(page, 'Move seat');
  const seatCode = await member(page, 'Sam B').locator('code').innerText();
  await expectAccessible(page);

  await stranger.goto('/join');
  await stranger.getByLabel('Code').fill(seatCode.toLowerCase());
  await stranger.keyboard.press('Enter');
  await expect(
    stranger.getByText('Sam B’s seat to this browser, with work on 1 assignment'),
  ).toBeVisible();
  await expect(stranger.getByText('Sam 2 is playing here')).toBeVisible();
  await expectAccessible(stranger);
  await button(stranger, 'Carry on as Sam B').click();
  await stranger.waitForURL(`/leagues/${id}`);
  await stranger.goto('/profile');
  await expect(stranger.getByRole('heading', { level: 1 })).toHaveText('Sam B');
  await button(stranger, 'Delete everything').click();
  await expect(stranger.getByRole('dialog')).toContainText('You lose your 1 mark in Class 7B');
});

test('an owner is told what would be lost, and leaves the league to a co-owner', async ({
  page,
  stranger,
  server,
}) => {
  const { id, code } = await openClass(page, server);
  await signUp(stranger, `/join/${code}`, 'Mr Okafor');

  await button(page, 'Delete league').click();
  await expect(page.getByRole('dialog')).toContainText(/deletes the mark of .Sam/);
  await page.goto('/profile');
  await button(page, 'Delete everything').click();
  await expect(page.getByRole('dialog')).toContainText(/Class 7B is deleted.*the mark of .Sam/s);
  await expectAccessible(page);

  await page.goto(`/leagues/${id}/settings`);
  await expect(member(page, 'you · owner')).toContainText('on the public boards');
  await button(page, 'Manage Mr Okafor').click();
  await confirm(page, 'Make co-owner');
  await expect(member(page, 'Mr Okafor').locator('small')).toHaveText('co-owner');
  await stranger.goto(`/leagues/${id}/settings`);
  await expect(button(stranger, 'Manage Sam')).toBeVisible();
  await expect(button(stranger, 'Delete league')).toBeHidden();

  await page.goto('/profile');
  await button(page, 'Delete everything').click();
  await expect(page.getByRole('dialog')).toContainText('passes to Mr Okafor');
  await button(page, 'Delete').click();
  await page.waitForURL('/');
  await stranger.reload();
  await expect(button(stranger, 'Delete league')).toBeVisible();
});
