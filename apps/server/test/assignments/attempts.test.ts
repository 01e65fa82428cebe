import { expect, test } from 'vitest';
import { endIdleSessions, pruneSessions } from '../../src/sessions/upkeep.ts';
import { useApp } from '../support/app.ts';
import { DAY_MS, inDays, newAssignment, pupil, work } from '../support/assignments.ts';
import { newLeague, ownQuestions } from '../support/leagues.ts';
import { start } from '../support/play.ts';

const app = useApp();

test('everyone is marked out of the whole set, on first answers alone', async () => {
  const homework = await newAssignment(app, {}, ownQuestions(20));
  const { league, owner, member } = homework;
  const [weak, absent] = [await league.join(), await league.join()];

  expect(await work(await homework.start())).toHaveLength(20);
  const game = await homework.start(weak);
  const met = new Set();
  const learner = (prompt) => {
    const isNew = met.size < met.add(prompt).size;
    return pupil(isNew ? { 2: 'xyzzy', 9: 'xyzzy', 17: 'xyzzy' } : {})(prompt);
  };
  expect(await work(game, learner)).toHaveLength(23);
  await homework.finish(owner);

  expect(await homework.scores()).toEqual({
    [member.name]: '20/20',
    [weak.name]: '17/20',
    [absent.name]: '0/20',
  });
  const statuses = (await homework.marks()).members.map(({ status }) => status);
  expect(statuses).toEqual(['finished', 'finished', 'not-begun']);
});

test('starting again resumes, days later, and ends no other game', async () => {
  const homework = await newAssignment(app, { dueAt: inDays(app, 7) });
  const game = await homework.start();
  await work(game, pupil(), 2);
  app.wait(5 * DAY_MS);
  await endIdleSessions(app.services);

  const ordinary = await start(homework.member);
  const again = await homework.member.post('/sessions', homework.request);
  expect(again).toMatchObject({
    status: 200,
    body: { id: game.session.id, assignment: homework.id, view: { lesson: { answered: 2 } } },
  });
  expect((await ordinary.read()).body.status).toBe('playing');
});

test('two starts at once make one attempt', async () => {
  const { member, request, own } = await newAssignment(app);
  const replies = await Promise.all([1, 2].map(() => member.post('/sessions', request)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 201]);
  expect((await own()).mark.attempts).toBe(1);
});

test('what was answered by the due time counts, and an extension asks only the rest', async () => {
  const homework = await newAssignment(app, { dueAt: inDays(app, 1), attempts: 1 });
  const game = await homework.start();
  const first = await work(game, pupil(), 2);
  app.wait(DAY_MS);

  expect(await game.play({ type: 'roll' })).toMatchObject({ status: 'quit', quitReason: 'closed' });
  expect(await homework.score()).toBe('2/5');
  const late = await homework.member.post('/sessions', homework.request);
  expect(late.body).toMatchObject({ status: 403, code: 'assignment_closed' });

  await homework.change({ dueAt: inDays(app, 1) });
  expect((await homework.own()).next).toBe('carry-on');
  const resumed = await homework.start();
  expect(resumed.session.view.lesson).toMatchObject({ of: 5, answered: 2, right: 2 });
  expect([...first, ...(await work(resumed))].sort()).toEqual([1, 2, 3, 4, 5]);
  expect((await homework.own()).mark).toMatchObject({ right: 5, attempts: 1, status: 'finished' });
});

test('a due time that is moved holds for an attempt under way', async () => {
  const homework = await newAssignment(app, { dueAt: inDays(app, 1) });
  const game = await homework.start();
  await work(game, pupil(), 1);
  await homework.change({ dueAt: null });
  app.wait(40 * DAY_MS);
  expect((await game.read()).body.status).toBe('playing');
  await homework.change({ dueAt: inDays(app, 0) });
  expect((await game.read()).body.quitReason).toBe('closed');
});

test('before it opens, only an owner may try it', async () => {
  const { owner, member, request, own } = await newAssignment(app, { opensAt: inDays(app, 1) });
  expect((await member.post('/sessions', request)).body.detail).toMatch(/not open yet/);
  expect(await own()).toMatchObject({ status: 'upcoming', answers: [] });
  expect((await owner.post('/sessions', request)).status).toBe(201);
  app.wait(DAY_MS);
  expect((await member.post('/sessions', request)).status).toBe(201);
});

test('putting off the opening stops an attempt under way, which carries on once it opens', async () => {
  const homework = await newAssignment(app, { attempts: 1 });
  const game = await homework.start();
  await work(game, pupil(), 1);
  await homework.change({ opensAt: inDays(app, 1) });
  expect((await game.read()).body.quitReason).toBe('closed');

  app.wait(DAY_MS);
  expect(await work(await homework.start())).toHaveLength(4);
  expect(await homework.score()).toBe('5/5');
});

test('the first attempt counts unless the best does, and attempts run out', async () => {
  const homework = await newAssignment(app, { attempts: 2 });
  const first = await homework.start();
  await work(first, pupil(), 1);
  await first.play({ type: 'quit' });
  app.wait(1_000);
  await homework.finish(homework.member, { 3: 'xyzzy' });

  expect(await homework.score()).toBe('1/5');
  await homework.change({ counts: 'best' });
  expect(await homework.score()).toBe('4/5');
  const third = await homework.member.post('/sessions', homework.request);
  expect(third.body.detail).toBe('You have used all 2 attempts at this assignment.');
});

test('held answers reach a member on no route until it is due, and nothing comes back', async () => {
  const questions = ownQuestions(5, { explanation: 'A secret reason' });
  const homework = await newAssignment(
    app,
    { dueAt: inDays(app, 1), holdsAnswers: true },
    questions,
  );
  const game = await homework.start();
  const seen = [];
  const wrongly = () => (seen.push(game.session), 'xyzzy');
  expect(await work(game, wrongly)).toHaveLength(5);
  seen.push(await game.play({ type: 'call', side: 'tails' }), await homework.own());
  for (const path of ['marks', 'marks.csv', 'marks.xlsx']) {
    expect((await homework.member.get(`${homework.path}/${path}`)).status).toBe(403);
  }
  expect(JSON.stringify(seen)).not.toContain('secret');

  app.wait(DAY_MS);
  expect((await game.read()).body.view.summary.missed[0].answer).toMatch(/^secret/);
  expect((await homework.own()).answers[0].explanation).toBe('A secret reason');
});

test('marks outlast the set, the move logs and a spell away', async () => {
  const homework = await newAssignment(app);
  const { league, owner, member, set } = homework;
  const game = await homework.finish(member, { 4: 'xyzzy' });
  await set.patch(0, { prompt: 'Reworded?' });
  await owner.delete(set.path);
  app.wait(32 * DAY_MS);
  await pruneSessions(app.services);
  expect((await game.read()).status).toBe(404);

  await member.post(`${league.path}/leave`);
  expect(await homework.marks()).toMatchObject({ members: [], formerMembers: 1 });
  await league.join(member);
  const { questions, members } = await homework.marks();
  expect(questions[0].prompt).toBe('Own question 1?');
  expect(members[0].answers).toContainEqual({
    question: questions[3].id,
    text: 'xyzzy',
    right: false,
  });
  await homework.correct(4, { type: 'accept', text: 'xyzzy' });
  expect(await homework.score()).toBe('5/5');
});

test('someone who has left answers no more, and carries on when they return', async () => {
  const homework = await newAssignment(app, { attempts: 1 });
  const { league, member } = homework;
  const game = await homework.start();
  await work(game, pupil(), 1);
  await member.post(`${league.path}/leave`);
  expect((await game.read()).body.status).toBe('quit');
  await league.join(member);
  expect(await work(await homework.start())).toHaveLength(4);
});

test('when two seats become one, no game is left whose answers would count for nothing', async () => {
  const homework = await newAssignment(app, { counts: 'best' });
  const { league, owner, member } = homework;
  await work(await homework.start(), pupil({ 1: 'xyzzy' }), 1);
  app.wait(1_000);
  const again = await league.join();
  const stale = await homework.start(again);
  await work(stale, pupil(), 2);

  const { code } = (await owner.post(`${league.path}/members/${member.id}/seat-code`)).body;
  expect((await again.post('/leagues/join', { code })).status).toBe(200);
  await homework.finish(again, { 1: 'xyzzy' });
  expect(await homework.score()).toBe('4/5');

  const second = await homework.start(again);
  expect((await stale.read()).status).toBe(404);
  expect(await work(second)).toHaveLength(3);
  expect(await homework.score()).toBe('5/5');
});

test('an attempt has no rank, is never held, and is no ghost', async () => {
  const homework = await newAssignment(app);
  for (let count = 0; count < 6; count++) {
    const { session } = await homework.finish();
    expect(session.result).toEqual({ timeMs: 0, held: false });
    expect((await homework.member.get(`/runs/${session.id}`)).status).toBe(404);
  }
});

test('to outsiders it does not exist', async () => {
  const homework = await newAssignment(app);
  const { owner, path } = await newLeague(app);
  const replies = [
    await owner.post('/sessions', homework.request),
    await owner.get(`/assignments/${homework.id}`),
    await owner.get('/assignments/nonsense'),
    await owner.post('/assignments/nonsense/appeals', { question: 1 }),
    await owner.get(`${homework.path}/marks`),
    await owner.get(`${path}/assignments/${homework.id}/marks`),
    await owner.delete(`${path}/assignments/${homework.id}`),
    await owner.post(`${path}/assignments`, { set: homework.set.id }),
  ];
  expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 404));
});

test.each([{ mode: 'daily' }, { mode: 'merciful' }, { options: { topics: ['Science'] } }])(
  'it cannot be started with %j',
  async ({ mode, options }) => {
    const { member, id } = await newAssignment(app);
    const request = { game: 'castle', mode, options: { ...options, assignment: id } };
    expect((await member.post('/sessions', request)).status).toBe(400);
  },
);
