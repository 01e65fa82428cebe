import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { bestCastleMove } from '../testing/castle-player.js';
import { callerOf } from '../testing/drawbridge.js';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';
import { lookAtScreen } from './support/pace.ts';
import { becomePlayer, newName } from './support/players.ts';
import type { Server } from './support/server.ts';

test.use({ viewport: { width: 1024, height: 768 } });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const rows = (page: Page, name: string) => page.getByRole('list', { name }).getByRole('listitem');

/** By keyboard, since a dialog ignores what could be the second click of a pair. */
async function confirm(page: Page, name: string) {
  await button(page, name).click();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Cancel' })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
}

async function expectFitForARoom(page: Page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
}

/** Joins through the API. What it returns plays until `isDone`, missing every question or none. */
async function join(server: Server, code: string | null, nickname: string) {
  const call = callerOf(server.loopback);
  const { id, token } = await server.post('/races/join', { code, nickname });
  return async (isDone, wrongly = false) => {
    const sessionId = async () => (await call(`/races/${id}`, { token })).session;
    await expect.poll(sessionId).toBeDefined();
    let session = await call(`/sessions/${await sessionId()}`, { token });
    while (!isDone(session)) {
      const best = bestCastleMove(session.view);
      const other = session.view.question?.choices?.find((choice) => choice !== best.text);
      const move = wrongly && best.text ? { ...best, text: other ?? 'xyzzy' } : best;
      session = await server.post(
        `/sessions/${session.id}/moves`,
        { seq: session.seq, move },
        token,
      );
    }
    return session;
  };
}

test('a newcomer hosts a race, from the home page to a rematch', async ({ page, server }) => {
  await page.goto('/');
  await button(page, 'Start a race').dblclick();
  const code = await page.locator('strong').textContent();
  const lobby = page.url();

  await page.goBack();
  await expect(page.getByRole('link', { name: 'Back to your race' })).toBeVisible();
  await button(page, 'Start a race').click();
  await expect(page).toHaveURL(lobby);

  await button(page, 'Set up').click();
  await page.getByRole('radiogroup', { name: 'Teams' }).getByLabel('2').check();
  await page.getByRole('radiogroup', { name: 'Minutes' }).getByLabel('5').check();
  await expect(page.getByText('3 heats of 5 min · 2 teams')).toBeVisible();
  await expectFitForARoom(page);
  await button(page, 'Done').click();

  const ada = await join(server, code, 'Ada');
  const bob = await join(server, code, 'Bob');
  await join(server, code, 'Pest');
  await confirm(page, 'Remove Pest');
  await expect(rows(page, 'Racers')).toHaveText(['Ada', 'Bob']);
  await expectFitForARoom(page);

  await button(page, 'Start the race').click();
  await expect(page.getByRole('heading', { name: 'Heat 1 of 3' })).toBeVisible();
  const { question } = (await bob(({ view }) => view.question)).view;
  await bob(({ view }) => view.miss, true);
  await ada(({ view }) => view.phase === 'coin');
  await expect(page.getByRole('img', { name: '1 of 2 have reached the dragon' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/Ada reaches the dragon 1st/);
  await expect(page.getByRole('main')).toContainText(code!);
  await expectFitForARoom(page);

  await confirm(page, 'End heat');
  await expect(rows(page, 'Standings')).toHaveText([/Ada.*\+2/s, /Bob.*Cells.*\+1/s]);
  await expect(rows(page, 'Teams')).toHaveText([/1st\s+Lions/, /2nd\s+Ravens/]);
  await expect(page.getByText('Average points per racer')).toBeVisible();
  await expectFitForARoom(page);
  await button(page, 'Most missed questions').press('Enter');
  await expect(page.getByRole('article')).toContainText('Missed by 1 of 2');
  await expect(page.getByRole('article')).toContainText(question.prompt);
  await expectFitForARoom(page);

  await confirm(page, 'Finish race');
  await expect(page.getByRole('heading', { name: 'The Lions win' })).toBeVisible();
  await expect(rows(page, 'Podium')).toHaveText([/Ada.*1st/s, /Bob.*2nd/s]);
  await expectFitForARoom(page);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download CSV' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('1,Ada,Lions,2');

  await button(page, 'Race again').click();
  await expect(rows(page, 'Racers')).toHaveText(['Ada', 'Bob']);
  await expect(page.locator('strong')).toHaveText(code!);
  await page.goto(lobby);
  await expect(page.getByRole('link', { name: 'On to the rematch' })).toBeVisible();
});

test("a league's members see its race, and its lobby polls where streams are blocked", async ({
  page,
  stranger,
  server,
  watchdog,
}) => {
  watchdog.allow(/events|ERR_FAILED/);
  await page.route('**/events?*', (route) => route.abort());
  const owner = await server.post('/players', { name: newName() });
  const member = await server.post('/players', { name: newName() });
  const league = await server.post('/leagues', { name: 'Class 4' }, owner.token);
  await server.post('/leagues/join', { code: league.code }, member.token);
  await becomePlayer(page, server, owner.token);
  await becomePlayer(stranger, server, member.token);

  await page.goto(`/leagues/${league.id}`);
  await button(page, 'Start a race').click();
  await expect(page.getByRole('heading', { name: 'Waiting for racers' })).toBeVisible();
  const code = await page.locator('strong').textContent();
  await button(page, 'Not in the league yet?').click();
  await expect(page.locator('strong')).toHaveText(league.code);

  await stranger.goto(`${server.origin}/leagues/${league.id}`);
  const invitation = stranger.getByRole('link', { name: 'Join the race' }).first();
  await expect(invitation).toHaveAttribute('href', `/join/${code}`);
  await expectAccessible(stranger);
  await server.post('/races/join', { code }, member.token);
  await expect(rows(page, 'Racers')).toHaveText([member.player.name]);

  // Asking again, from the home page, must not lead to the league's lobby.
  await page.goto('/');
  await button(page, 'Start a race').click();
  await expect(page.getByRole('heading', { name: 'Waiting for racers' })).toBeVisible();
  // A poll may arrive just after the race has gone.
  watchdog.allow(/status of 404/);
  await confirm(page, 'Call off');
  await expect(page.getByRole('heading', { name: 'Race your friends' })).toBeVisible();
});

test('a host who races too keeps that choice and a name only typed, and can end the heat', async ({
  page,
  server,
}) => {
  const { token } = await server.post('/players', { name: newName() });
  const questions = [{ prompt: 'Capital of Peru?', answer: 'Lima' }];
  await server.post('/sets', { name: 'Capitals', questions }, token);
  await becomePlayer(page, server, token);

  await page.goto('/');
  await button(page, 'Start a race').click();
  await button(page, 'Set up').click();
  await page.getByLabel('Race too').check();
  await page.getByLabel('Your name in the race').fill('Mo');
  await page.getByLabel('Capitals').check();
  await expect(page.getByText('Lesson · 1 heat of 2 min · You race too')).toBeVisible();
  await button(page, 'Done').click();
  await expect(rows(page, 'Racers')).toHaveText([/Mo/]);

  await join(server, await page.locator('strong').textContent(), 'Ada');
  await button(page, 'Start the race').click();
  await button(page, 'Roll the die').click({ trial: true });
  await lookAtScreen(page);
  await confirm(page, 'End heat');
  await expect(button(page, 'Race again')).toBeVisible();
});
