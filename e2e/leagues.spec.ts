import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from '@playwright/test';
import jsQR from 'jsqr';
import { CastlePlayer, WON } from './castle/castle-player.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { newName, playOurCastle, signUp } from './support/players.ts';

const NUMBERS = Array.from({ length: 30 }, (_, index) => index + 11);
const ROWS = NUMBERS.map((number) => `What is twice ${number}?,${2 * number}`);
const SHEET = ['Question,Answer', ...ROWS, 'Who forgot the answer?,'].join('\r\n');
const twice = (prompt: string) => String(2 * Number(/^What is twice (\d+)\?$/.exec(prompt)![1]));

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const row = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });

async function found(page: Page, path: string): Promise<void> {
  await signUp(page, path);
  await page.getByLabel('League name').fill('Class 7B <b>');
  await button(page, 'Create').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Class 7B <b>');
}

async function confirm(page: Page, opener: string, action = opener): Promise<void> {
  await button(page, opener).click();
  await page.getByRole('dialog').getByRole('button', { name: action }).click();
}

async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), link(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** What a phone's camera would read. */
async function scan(page: Page): Promise<string | undefined> {
  const SIZE = 300;
  const pixels = await page.getByRole('img', { name: /QR code/ }).evaluate((svg, size) => {
    const canvas = new OffscreenCanvas(size, size).getContext('2d')!;
    const scale = size / (svg as SVGSVGElement).viewBox.baseVal.width;
    canvas.fillStyle = '#fff';
    canvas.fillRect(0, 0, size, size);
    canvas.scale(scale, scale);
    canvas.fillStyle = '#000';
    canvas.fill(new Path2D(svg.querySelector('path')!.getAttribute('d')!));
    return Array.from(canvas.getImageData(0, 0, size, size).data).join();
  }, SIZE);
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), SIZE, SIZE)?.data;
}

test('a teacher says how to read a file that is in doubt', async ({ page, watchdog }) => {
  watchdog.allow(/status of 422/);
  const choose = (name: string, text: string) =>
    page
      .getByLabel('Choose a file')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  const menu = (name: string) => page.getByRole('combobox', { name, exact: true });
  const asRead = page.locator('section', { has: page.getByRole('heading', { name: 'As read' }) });
  await found(page, '/leagues');
  await link(page, 'Questions').click();

  await choose(
    'planets.csv',
    'Question,Options,Answer\nWhich planet is red?,Venus|Mars|Pluto,1\nWhich has rings?,Earth|Mars|Saturn,2',
  );
  const fromZero = page.getByRole('region', { name: /from 0/ });
  await expect(fromZero).toContainText('Mars rather than VenusPluto', { timeout: 60_000 });
  await expectAccessible(page);
  await fromZero.getByRole('button').click();
  await expect(asRead).toContainText('Saturn rather than');
  await expect(menu('The right option')).toHaveValue('from-0');
  await button(page, 'Choose again').click();

  await page.setViewportSize({ width: 360, height: 740 });
  await choose('verbs.csv', 'Spanish,English\nhablo,I speak\ncomo,I eat');
  await menu('Spanish').selectOption('Answer');
  await menu('English').selectOption('Question');
  await expect(button(page, 'Use 2 questions')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Read it this way').click();
  await expect(asRead).toContainText('I speak hablo');
  await button(page, 'Use spelling marking').click();
  await expect(asRead).toContainText('Line 2 · spelling marking I speak hablo');
  await button(page, 'Use 2 questions').click();
  await expect(page.getByText('Ready, with 2 questions')).toBeVisible();
});

test("a teacher's whole story", async ({ page, browser, server, watchdog }) => {
  test.slow();
  watchdog.allow(/status of 40[34]/);
  const pupils: Page[] = [];
  async function pupil(options?: BrowserContextOptions) {
    const context = await browser.newContext(options);
    await watchdog.watch(context, server.origin);
    pupils.push(await context.newPage());
    return { screen: pupils.at(-1)!, name: newName() };
  }
  const [ada, bob, cy] = [await pupil(), await pupil(PHONE), await pupil()];
  const tab = (name: string) => link(page, name).click();

  await test.step('founds a league from the home page, and uploads 30 questions', async () => {
    await page.goto('/');
    await link(page, 'Your leagues').click();
    await page.getByLabel('Your name').waitFor();
    await expectAccessible(page);
    await found(page, page.url());
    await expectAccessible(page);

    await tab('Settings');
    await page.getByLabel('Keep newcomers off the public boards').check();
    await tab('Questions');
    expect(await download(page, 'CSV')).toContain('Question,Answer');
    await expectAccessible(page);
    const file = { name: '7B.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) };
    await page.getByLabel('Choose a file').setInputFiles(file);
    await expect(page.getByText('Line 32: answer is missing')).toBeVisible({ timeout: 60_000 });
    await expectAccessible(page);
    await button(page, 'Use 30 questions').click();
  });

  await page.setViewportSize({ width: 1920, height: 1080 });
  await link(page, 'Invite the room').click();
  const invitation = (await scan(page))!;
  const code = (await page.locator('strong').textContent())!;
  expect(invitation).toBe(`${server.origin}/join/${code}`);

  await test.step('pupils join by QR code and by code, and play', async () => {
    await signUp(ada.screen, invitation, ada.name);
    await signUp(cy.screen, invitation, cy.name);

    await bob.screen.goto('/join');
    await bob.screen.getByLabel('Code').fill('oops');
    await button(bob.screen, 'Enter').tap();
    await expect(bob.screen.getByText('That has 4 characters')).toBeVisible();
    await bob.screen.getByLabel('Code').fill('AAA-AAA-AAA');
    await button(bob.screen, 'Enter').tap();
    await expect(bob.screen.getByText('No league has that code')).toBeVisible();
    await bob.screen.getByLabel('Code').fill(code.toLowerCase().replaceAll('-', ' '));
    await button(bob.screen, 'Enter').tap();
    await expect(bob.screen.getByText('Only the league sees this name')).toBeVisible();
    await expectAccessible(bob.screen);
    await bob.screen.getByLabel('Your name').fill(bob.name);
    await button(bob.screen, 'Join').tap();
    await expect(page.getByText('4 members')).toBeVisible();
    for (const screen of pupils) await playOurCastle(screen);
  });

  await test.step('one escapes, one gives up, and the league’s board keeps up', async () => {
    await new CastlePlayer(ada.screen, 'keyboard', twice).playTo(WON);
    await expect(row(ada.screen, ada.name)).toContainText('You');
    await expectAccessible(ada.screen);

    const player = new CastlePlayer(bob.screen, 'touch', twice);
    await player.climbTo('Castle');
    await player.roll();
    await expect(bob.screen.locator('.parchment h3')).toHaveText('Question');
    await expect(bob.screen.getByRole('main')).not.toContainText(/riddle|medium/i);
    await player.answer(false);
    await confirm(bob.screen, 'Give up');
    await expect(bob.screen.getByText('You said xyzzy')).toContainText('The answer is sealed');

    await expect(row(page, ada.name)).toBeVisible();
    await expectAccessible(page);
    const everyone = await (await fetch(`${server.loopback}/api/v1/leaderboards/castle`)).text();
    expect(everyone).not.toContain(ada.name);
  });

  await test.step('reads the report, and shows the answers', async () => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await tab('Castle report');
    await expect(row(page, ada.name)).toContainText('At the dragon in');
    await expect(row(page, bob.name)).toContainText(/Castle\s+1 of 2/);
    await expect(row(page, cy.name)).toContainText('Playing: Cells');
    await expectAccessible(page);
    expect(await download(page, 'Download members as CSV')).toContain(`${bob.name},1,no,2,no,,1,1`);
    expect(await download(page, 'Download questions as CSV')).toContain('xyzzy (×1)');

    await tab('Settings');
    const saved = page.waitForResponse((reply) => reply.request().method() === 'PATCH');
    await page.getByLabel('Show answers after a game').check();
    await saved;
    await bob.screen.reload();
    await expect(bob.screen.getByText('You said xyzzy')).toContainText('The answer:');
  });

  await test.step('removes a pupil, sees another leave, and deletes the league', async () => {
    await button(page, `Manage ${cy.name}`).click();
    await confirm(page, `Remove ${cy.name}`, 'Remove');
    await expect(button(page, `Allow back ${cy.name}`)).toBeVisible();
    await expectAccessible(page);
    await button(cy.screen, 'Roll the die').click();
    await expect(cy.screen.getByRole('heading', { name: 'Members only' })).toBeVisible();
    await cy.screen.goto(invitation);
    await expect(cy.screen.getByText('You were removed')).toBeVisible();

    await button(bob.screen, 'No').tap();
    await expect(row(bob.screen, ada.name)).toBeVisible();
    await expectAccessible(bob.screen);
    await confirm(bob.screen, 'Leave');
    await expect(button(page, `Manage ${bob.name}`)).toBeHidden();

    await ada.screen.keyboard.press('n');
    await link(ada.screen, 'Play our castle').waitFor();
    await confirm(page, 'Delete league');
    await expect(ada.screen.getByRole('heading', { name: 'Members only' })).toBeVisible();
  });
  for (const screen of pupils) await screen.context().close();
});

test('pasted cells and the invitation work under a base path', async ({
  page,
  server,
  watchdog,
}) => {
  await server.restart({ BASE_PATH: '/school' });
  try {
    await found(page, '/school/leagues');
    const invitation = await page.getByLabel('Invitation link', { exact: true }).inputValue();
    expect(invitation).toContain(`${server.origin}/school/join/`);
    expect(await scan(page)).toBe(invitation);
    await expect(page.getByText('Other devices cannot reach')).toBeHidden();

    await link(page, 'Questions').click();
    await page.getByLabel('Or paste cells').fill('Question\tAnswer\nOne, two, and then?\tthree');
    await button(page, 'Preview').click();
    await expect(button(page, 'Use 1 question')).toBeVisible({ timeout: 60_000 });
    await button(page, 'Choose again').click();
    await expect(page.getByLabel('Or paste cells')).toHaveValue(/three$/);

    watchdog.allow(/^Asked for http:\/\/127\.0\.0\.1/);
    await found(page, `${server.loopback}/school/leagues`);
    await expect(page.getByText('Other devices cannot reach 127.0.0.1')).toBeVisible();
  } finally {
    // Or it would go on asking the server for news while that restarts.
    await page.close();
    await server.restart();
  }
});
