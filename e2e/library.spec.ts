import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { CastlePlayer } from './castle/castle-player.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { playOurCastle, signUp } from './support/players.ts';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const cell = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const saved = (page: Page, count: number) =>
  expect(page.getByText(new RegExp(`Saved\\s+· ${count} question`))).toBeVisible();

async function newSet(page: Page, path = '/library'): Promise<void> {
  await signUp(page, path);
  await page.getByLabel('Set name').fill('Chemistry <b>');
  await page.keyboard.press('Enter');
  await expect(cell(page, 'Question 1')).toBeFocused();
}

const get = (page: Page, path: string) =>
  page.evaluate(async (url) => (await fetch(url)).json(), `/api/v1${path}`);

async function stored(page: Page): Promise<Record<string, unknown>[]> {
  const { sets } = await get(page, '/sets');
  return sets[0].questions;
}

async function paste(page: Page, text: string): Promise<void> {
  await page.locator(':focus').evaluate((field, rows) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', rows);
    field.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

test('a set is written by keyboard, corrected, and played in two leagues', async ({
  page,
  stranger,
}) => {
  test.slow();
  await page.goto('/');
  await link(page, 'write your own questions').click();
  await page.getByLabel('Your name').waitFor();
  await expectAccessible(page);
  await newSet(page, page.url());

  await page.keyboard.type('What is the symbol of cobalt?\nCO\n');
  await saved(page, 1);
  await page.getByLabel('Marking of typed answers').selectOption('exact');
  await cell(page, 'Answer 1').press('Control+Enter');
  await cell(page, 'Try an answer').fill('Co');
  await expect(page.getByText('Wrong. The marking is exact')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Get a code').click();
  await expect(cell(page, 'Your recovery code')).toHaveValue(/\w{4}/);
  await button(page, 'I have kept it').click();

  await link(page, 'Use').click();
  await page.getByLabel('Name of a new league').fill('7A');
  await button(page, 'Create').click();
  await expect(page.getByRole('listitem').filter({ hasText: '7A' })).toContainText('In use');
  await expectAccessible(page);
  const editor = page.url().replace(/\/use$/, '');

  await page.goto('/leagues');
  await page.getByLabel('League name').fill('7B');
  await button(page, 'Create').click();
  await link(page, 'Questions').click();
  await button(page, 'Use Chemistry <b>').click();
  await expect(page.getByText('Ready, with 1 question')).toBeVisible();
  await expectAccessible(page);

  const { leagues } = await get(page, '/leagues');
  const codes: string[] = [];
  for (const { id } of leagues) {
    codes.push((await get(page, `/leagues/${id}`)).owned.code);
  }
  const pupil = new CastlePlayer(stranger, 'keyboard', () => 'Co');
  await signUp(stranger, `/join/${codes[0]}`);
  await playOurCastle(stranger);
  await pupil.roll();
  await expect(pupil.prompt).toHaveText('What is the symbol of cobalt?');

  await page.goto(editor);
  await cell(page, 'Answer 1').fill('Co');
  await expect.poll(() => stored(page)).toMatchObject([{ answer: 'Co' }]);
  await pupil.answer();

  await stranger.goto(`/join/${codes[1]}`);
  await stranger.getByRole('button', { name: 'Join' }).click();
  await playOurCastle(stranger);
  await pupil.roll();
  await pupil.answer();
  for (const { id } of leagues) {
    const { questions } = await get(page, `/leagues/${id}/report`);
    expect(questions).toMatchObject([{ answered: 1, missed: 0 }]);
  }

  await link(page, 'Play').click();
  const author = new CastlePlayer(page);
  await author.roll();
  await expect(author.prompt).toHaveText('What is the symbol of cobalt?');
});

test('choices, claims, pasted rows and undo', async ({ page }) => {
  await newSet(page);
  await page.keyboard.type('A noble gas?\nNeon');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Iron\nTin\n\nIce floats.\nTrue\n');
  await paste(page, 'Symbol of tin?\tSn');
  await expect(cell(page, 'Question 4')).toBeFocused();
  await saved(page, 3);
  expect(await stored(page)).toMatchObject([
    { answer: 'Neon', choices: ['Iron', 'Tin'] },
    { kind: 'true-false', answer: 'true' },
    { prompt: 'Symbol of tin?', answer: 'Sn' },
  ]);
  const before = await stored(page);

  await paste(page, 'Question\tAnswer\nWhat is in coal?\tcarbon\nWhat is in rust?\tiron\n');
  await button(page, 'Use 2 questions').click({ timeout: 60_000 });
  await saved(page, 5);
  await button(page, 'Remove question 1').click();
  await saved(page, 4);
  await page.keyboard.press('Control+z');
  await expect(cell(page, 'Question 1')).toBeFocused();
  await button(page, 'Undo').click();
  await saved(page, 3);
  expect(await stored(page)).toEqual(before);
});

test('no work is lost to a lost reply, a reload or a second tab', async ({
  page,
  server,
  watchdog,
}) => {
  watchdog.allow(/ERR_FAILED|beforeunload/);
  page.on('dialog', (dialog) => void dialog.accept());
  await newSet(page);
  await page.route('**/edits', async (route) => {
    const url = route.request().url().replace(server.origin, server.loopback);
    const headers = { ...(await route.request().allHeaders()), origin: server.loopback };
    await route.fetch({ url, headers });
    await route.abort();
  });
  await page.keyboard.type('Symbol of tin?\nSn\nHalf a question');
  await expect(page.getByText('Offline. It will save')).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await expect(page.getByText('Not saved until it has an answer')).toBeVisible();
  await cell(page, 'Answer 2').fill('whole');
  await saved(page, 2);
  expect(await stored(page)).toHaveLength(2);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await cell(other, 'Answer 1').fill('Theirs');
  await page.route('**/api/v1/sets/*', (route) => route.abort());
  await expect.poll(() => stored(page)).toMatchObject([{ answer: 'Theirs' }, {}]);
  await cell(page, 'Answer 1').fill('Mine');
  await expect(page.getByRole('alert').filter({ hasText: 'Another tab' })).toContainText('Theirs');
  await expectAccessible(page);
  await button(page, 'Keep mine').click();
  await saved(page, 2);
  expect(await stored(page)).toMatchObject([{ answer: 'Mine' }, {}]);
});

test('a full set is searched, and keeps a question that it has no room for', async ({
  page,
  watchdog,
}) => {
  watchdog.allow(/status of 409/);
  await newSet(page);
  const questions = Array.from({ length: 500 }, (_, at) => ({ prompt: `Q${at}?`, answer: 'A' }));
  await page.evaluate(
    (body) =>
      fetch(`/api/v1${location.pathname.replace('library', 'sets')}/import`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      }),
    JSON.stringify({ questions }),
  );
  await page.reload();

  await page.getByPlaceholder('Find a question').fill('q499');
  await button(page, 'Add one').click();
  await expect(cell(page, 'Question 501')).toBeFocused();
  await page.keyboard.type('One more?\nYes');
  await expect(page.getByText('Not saved. A set holds at most 500 questions')).toBeVisible();
  await button(page, 'Remove question 500').click();
  await saved(page, 500);
  expect((await stored(page)).at(-1)).toMatchObject({ prompt: 'One more?' });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a set is shared, withdrawn, downloaded and deleted', async ({
    page,
    stranger,
    watchdog,
  }) => {
    watchdog.allow(/status of 404/);
    await newSet(page);
    await page.keyboard.type('<img src=x onerror=alert(1)> and $x^2$?\nSn\n');
    await button(page, 'More of question 1').tap();
    await cell(page, 'Tolerance').fill('a bit');
    await expect(page.getByText('Not saved: “Tolerance” must be a number')).toBeVisible();
    await expectAccessible(page);
    await cell(page, 'Tolerance').fill('');

    await link(page, 'Use').tap();
    await button(page, 'Make a link').tap();
    const address = await cell(page, 'Link to this set').inputValue();
    await expectAccessible(page);
    await stranger.goto(address);
    await expect(stranger.getByText('<img src=x onerror=alert(1)> and')).toBeVisible();
    await expectAccessible(stranger);
    await signUp(stranger, address);
    await expect(cell(stranger, 'Answer 1')).toHaveValue('Sn');

    await button(page, 'Withdraw the link').tap();
    await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).press('Enter');
    await button(page, 'Make a link').waitFor();
    await stranger.goto(address);
    await expect(stranger.getByText('This book is sealed')).toBeVisible();

    const [file] = await Promise.all([
      page.waitForEvent('download'),
      link(page, 'Download CSV').tap(),
    ]);
    expect(readFileSync(await file.path(), 'utf8')).toContain(',Sn,');
    await button(page, 'Delete the set').tap();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).press('Enter');
    await expect(page.getByText('The shelves are bare')).toBeVisible();
  });
});
