import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { expectAccessible } from '../support/checks.ts';
import { expect, PHONE, test } from '../support/fixtures.ts';
import { becomePlayer, newName } from '../support/players.ts';
import type { Server } from '../support/server.ts';

test.use({ timezoneId: 'America/New_York' });

const CAPITALS: Record<string, string> = {
  Peru: 'Lima',
  Australia: 'Canberra',
  Kenya: 'Nairobi',
  Norway: 'Oslo',
  Ukraine: 'Kyiv',
};
const promptOf = (country: string) => `What is the capital of ${country}?`;
const WRONG_KEY = { Australia: 'Sydney' };

/** What each pupil types where it is not the capital. Both classes have a Sam. */
const CLASSES: Record<string, Record<string, Record<string, string>>> = {
  '7A': { Ada: {}, Sam: { Australia: 'Sydney', Peru: 'Cusco' }, Zoe: { Ukraine: 'Kiev city' } },
  '7B': { Ben: { Kenya: 'Mombasa', Norway: 'Bergen' }, Sam: { Australia: 'Sydney' } },
};

const link = (scope: Page | Locator, name: string) =>
  scope.getByRole('link', { name, exact: true });
const button = (scope: Page | Locator, name: string) =>
  scope.getByRole('button', { name, exact: true });
const row = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });

async function doHomework(
  server: Server,
  token: string,
  assignment: string,
  typed: Record<string, string>,
) {
  const start = { game: 'castle', options: { assignment } };
  let session = await server.post('/sessions', start, token);
  while (!['coin', 'over'].includes(session.view.phase)) {
    const { phase, question } = session.view;
    const country = Object.keys(CAPITALS).find((each) => promptOf(each) === question?.prompt)!;
    const move = question
      ? { type: 'answer', text: typed[country] ?? CAPITALS[country] }
      : { type: phase === 'chest' ? 'open' : 'roll' };
    session = await server.post(`/sessions/${session.id}/moves`, { seq: session.seq, move }, token);
  }
}

async function download(page: Page): Promise<string[][]> {
  const saved = page.waitForEvent('download');
  await link(page, 'Download as CSV').click();
  return parse(readFileSync(await (await saved).path()), { bom: true });
}

test('two classes get one homework, its key is corrected, and the marks add up', async ({
  page,
  server,
  watchdog,
}) => {
  watchdog.allow(/ERR_FAILED|status of 409/);
  const { token } = await server.post('/players', { name: newName() });
  const questions = Object.entries({ ...CAPITALS, ...WRONG_KEY }).map(([country, answer]) => ({
    prompt: promptOf(country),
    answer,
  }));
  const set = await server.post('/sets', { name: 'Capitals', questions }, token);
  const a = await server.post('/leagues', { name: '7A' }, token);
  const b = await server.post('/leagues', { name: '7B' }, token);
  const read = async (path: string) => {
    const headers = { authorization: `Bearer ${token}` };
    return (await fetch(`${server.loopback}/api/v1${path}`, { headers })).json();
  };
  const dialog = page.getByRole('dialog');
  await becomePlayer(page, server, token);

  await test.step('it is given once, though the first reply is lost and the terms then edited', async () => {
    await page.goto(`/leagues/${a.id}`);
    await link(page, 'Give an assignment').click();
    await page.getByRole('checkbox', { name: '7B' }).check();
    await page.getByLabel('Due: date').fill('2099-07-01');
    await page.getByLabel('Due: time').fill('04:00');
    await expectAccessible(page);

    await page.route(
      '**/assignments',
      async (route) => {
        await server.post(`/leagues/${a.id}/assignments`, route.request().postDataJSON(), token);
        await route.abort();
      },
      { times: 1 },
    );
    await button(page, 'Give it to 2 leagues').click();
    await expect(page.getByText('The server cannot be reached')).toBeVisible();
    await page.getByLabel('Due: time').fill('16:00');
    await button(page, 'Give it to 2 leagues').click();
    await link(page, 'Marks for 7A').click();
  });

  const given: Record<string, string> = {};
  for (const league of [a, b]) {
    const { assignments } = await read(`/leagues/${league.id}/assignments`);
    expect(assignments).toMatchObject([{ dueAt: '2099-07-01T20:00:00.000Z' }]);
    const id = (given[league.name] = assignments[0].id);
    await server.post('/leagues/join', { code: league.code, nickname: 'Idle' });

    for (const [nickname, typed] of Object.entries(CLASSES[league.name]!)) {
      const pupil = await server.post('/leagues/join', { code: league.code, nickname });
      await doHomework(server, pupil.token, id, typed);
      if (!typed.Ukraine) continue;
      const marks = await read(`/leagues/${league.id}/assignments/${id}/marks`);
      const question = marks.questions.find(({ answer }: { answer: string }) => answer === 'Kyiv');
      await server.post(`/assignments/${id}/appeals`, { question: question.id }, pupil.token);
    }
  }

  await test.step('the key is corrected for both classes and the set', async () => {
    await expect(row(page, 'Zoe')).toContainText('✗ Canberra');
    await expect(page.getByText('Not begun: Idle')).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('columnheader', { name: 'Australia' }).getByRole('button').click();
    await dialog.getByLabel('The right answer').fill('Canberra');
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('listitem')).toHaveText([
      /Sam\s+4\/5 → 3\/5/,
      /Ada\s+4\/5 → 5\/5/,
      /Zoe\s+3\/5 → 4\/5/,
    ]);
    await expectAccessible(page);
    await button(dialog, 'Fix the key').click();
    await expect(dialog).toContainText('7B, Capitals: 2 marks changed (1 up, 1 down)');
    await button(dialog, 'Done').click();
    expect((await read(`/sets/${set.id}`)).questions[1].answer).toBe('Canberra');
  });

  await test.step('an appeal is accepted on a phone', async () => {
    await page.setViewportSize(PHONE.viewport);
    await button(page, 'Accept Kiev city').click();
    await expect(dialog.getByRole('listitem')).toHaveText([/Zoe\s+4\/5 → 5\/5/]);
    await button(dialog, 'Accept it').click();
    await button(dialog, 'Done').click();
    await expect(page.getByRole('heading', { name: 'Appeals' })).toBeHidden();
    await expectAccessible(page);
  });

  for (const league of [a, b]) {
    const counted = Object.entries(CLASSES[league.name]!).map(([name, typed]) => {
      const right = 5 - Object.values(typed).filter((text) => text !== 'Kiev city').length;
      return [name, String(right), String(20 * right)];
    });
    const expected = [...counted, ['Idle', '', '']].sort();

    for (const path of [`marks/${given[league.name]}`, 'marks']) {
      await page.goto(`/leagues/${league.id}/${path}`);
      const [, ...rows] = await download(page);
      expect(rows.map((cells) => cells.slice(0, 3))).toEqual(expected);
      for (const [name, , percent] of counted)
        await expect(row(page, name!).getByRole('cell').first()).toContainText(`${percent}%`);
    }
  }
  await expectAccessible(page);

  await test.step('deleting asks again about a mark that came in meanwhile', async () => {
    await link(page, 'Capitals').click();
    await button(page, 'Delete').click();
    await expect(dialog).toContainText('Ben, Sam');
    const late = await server.post('/leagues/join', { code: b.code, nickname: 'Late' });
    await doHomework(server, late.token, given['7B']!, {});
    await button(dialog, 'Delete it and 2 marks').click();
    await expect(dialog).toContainText('Ben, Late, Sam');
    await button(dialog, 'Delete it and 3 marks').click();
    await expect(page.getByText('The pages are blank')).toBeVisible();
  });
});
