import type { Page } from '@playwright/test';
import { CastlePlayer } from '../castle/castle-player.ts';
import { expectAccessible } from '../support/checks.ts';
import { expect, PHONE, test } from '../support/fixtures.ts';
import { lookAtScreen } from '../support/pace.ts';
import { becomePlayer, newName } from '../support/players.ts';
import type { Server } from '../support/server.ts';

test.use({ ...PHONE, timezoneId: 'Asia/Tokyo' });

const QUESTIONS = [11, 12, 13, 14].map((number) => ({
  kind: 'general',
  prompt: `What is twice ${number}?`,
  answer: String(2 * number),
  explanation: `Add ${number} to itself.`,
}));
const twice = (prompt: string) => String(2 * Number(/\d+/.exec(prompt)![0]));

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const nextStep = (page: Page) => page.getByRole('region', { name: 'Your next step' });

/** The die's button may come up under the finger, where a quick tap would be taken for a slip. */
async function begin(page: Page, label: string) {
  await button(page, label).tap();
  await button(page, 'Roll the die').waitFor();
  await lookAtScreen(page);
}

/** A league with an assignment, and the page as its one member. */
async function giveHomework(page: Page, server: Server, terms: object) {
  const owner = await server.post('/players', { name: newName() });
  const member = await server.post('/players', { name: newName() });
  const league = await server.post('/leagues', { name: '7B' }, owner.token);
  const set = await server.post('/sets', { name: 'Doubles', questions: QUESTIONS }, owner.token);
  const path = `/leagues/${league.id}/assignments`;
  const { id } = await server.post(path, { set: set.id, ...terms }, owner.token);
  await server.post('/leagues/join', { code: league.code }, member.token);
  await becomePlayer(page, server, member.token);
  return { owner, league, path: `${path}/${id}`, player: new CastlePlayer(page, 'touch', twice) };
}

test('a member misses, leaves, carries on, gets a mark and appeals', async ({
  page,
  stranger,
  server,
}) => {
  const dueAt = '2099-05-17T16:00:00Z';
  const { owner, league, player } = await giveHomework(page, server, { dueAt });
  const answered = (count: number) =>
    expect(page.getByText(`${count} of 4 answered`)).toBeVisible();

  await page.goto('/');
  await link(page, 'Doubles').tap();
  await expect(page.getByText(/18 May 2099, 01:00/)).toBeVisible();
  await expectAccessible(page);
  await begin(page, 'Start');
  await player.roll();
  await expect(page.getByRole('timer')).toHaveCount(0);

  const missed = (await player.prompt.textContent())!;
  await test.step('a miss is explained until it has been read, even after a reload', async () => {
    await player.answer(false);
    await answered(1);
    await page.reload();
    await expect(page.getByRole('main')).toContainText(`The answer: ${twice(missed)}`);
    await expect(page.getByRole('main')).toContainText('to itself.');
    await expect(player.field).toBeHidden();
    await expectAccessible(page);
    await player.press('Enter', 'Next');
  });

  await test.step('it comes back, and earns no mark', async () => {
    await player.answer();
    await expect(player.prompt).toHaveText(missed);
    await expect(page.getByText('Back for practice')).toBeVisible();
    await expectAccessible(page);
    await player.answer();
    await answered(2);
  });

  await test.step('leaving keeps the attempt, beside an ordinary game', async () => {
    await link(page, 'Leave for now').tap();
    await expect(page.getByText('Your answers so far are saved')).toBeVisible();
    await page.goto('/');
    await page.getByText('Welcome back').waitFor();
    await expect(button(page, 'Resume')).toBeHidden();
    await page.goto('/play/castle');
    await expect(heading(page, 'The Cells')).toBeVisible();

    await page.goto(`/leagues/${league.id}`);
    await expect(nextStep(page)).toContainText('2 of 4 answered');
    await expectAccessible(page);
    await begin(page, 'Carry on');
    await answered(2);
  });

  await test.step('the mark counts first answers, whatever the coin does', async () => {
    for (let level = 2; level <= 3; level++) {
      await player.roll();
      await player.answer();
    }
    await player.press('h', 'Heads');
    await expect(heading(page, 'Your mark 3 of 4')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('an appeal reaches the owner', async () => {
    await lookAtScreen(page);
    await button(page, 'I was right').tap();
    await expect(page.getByText('Sent to the league’s owner')).toBeVisible();
    await becomePlayer(stranger, server, owner.token);
    await stranger.goto(`${server.origin}/leagues/${league.id}`);
    await expect(nextStep(stranger)).toContainText('An appeal to decide');
    await expectAccessible(stranger);
  });

  await test.step('a second attempt, handed in, leaves the mark as it is', async () => {
    await begin(page, 'Try again');
    await button(page, 'Hand in').tap();
    await expect(page.getByRole('dialog')).toContainText('4 questions that you have not answered');
    await player.confirm('Hand in');
    await expect(heading(page, 'Your mark 3 of 4')).toBeVisible();
    await expect(page.getByText('the first of your 2 attempts')).toBeVisible();
    await expect(page.getByText('In this attempt, 0 of 4')).toBeVisible();

    await page.goto('/profile');
    await page.getByRole('listitem').filter({ hasText: 'Handed in' }).getByRole('link').tap();
    await link(page, '7B').tap();
    await expect(page.getByRole('list', { name: 'Done' })).toContainText('3 of 4 right');
    await expect(nextStep(page)).toContainText('Today’s castle');
  });
});

test('a test holds its answers back, closes when due, and carries on if extended', async ({
  page,
  request,
  server,
}) => {
  const dueAt = '2099-05-17T16:00:00Z';
  const terms = { dueAt, holdsAnswers: true, attempts: 1 };
  const { owner, path, player } = await giveHomework(page, server, terms);
  async function setDueAt(data: { dueAt: string }) {
    const headers = { authorization: `Bearer ${owner.token}` };
    const reply = await request.patch(`${server.loopback}/api/v1${path}`, { headers, data });
    expect(reply.status()).toBe(200);
  }

  await page.goto(path);
  await begin(page, 'Start');
  await player.roll();
  await player.answer(false);
  await expect(page.getByText(/held back until .*18 May 2099/)).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('The answer:');
  await player.press('Enter', 'Next');
  await player.answer();
  await player.roll();

  await setDueAt({ dueAt: new Date().toISOString() });
  await player.answer();
  await expect(heading(page, 'The due time has passed')).toBeVisible();
  await expect(heading(page, 'Your mark 1 of 4')).toBeVisible();
  await expect(page.getByText('to itself.')).toHaveCount(2);
  await expectAccessible(page);

  await setDueAt({ dueAt });
  await begin(page, 'Carry on');
  for (let level = 1; level <= 2; level++) {
    await player.roll();
    await player.answer();
  }
  await link(page, 'your mark').waitFor();
  await lookAtScreen(page);
  await link(page, 'your mark').tap();
  await expect(heading(page, 'Your mark 3 of 4')).toBeVisible();
});
