import { expect, test } from 'vitest';
import { useApp } from '../support/app.ts';
import { inDays, newAssignment } from '../support/assignments.ts';
import { newLeague, ownQuestions } from '../support/leagues.ts';
import { newSet } from '../support/sets.ts';

const app = useApp();

test('one request gives it to several leagues, once however often it is sent', async () => {
  const { owner, member, league, set } = await newAssignment(app, { dueAt: inDays(app, 1) });
  const other = (await owner.post('/leagues', { name: 'Class 7C' })).body;
  await member.post('/leagues/join', { code: other.code });
  const request = { set: set.id, name: 'Acids', alsoLeagues: [other.id], key: 'a'.repeat(16) };

  const send = () => owner.post(`${league.path}/assignments`, request);
  const [first, second] = await Promise.all([send(), send()]);
  expect(second.body).toEqual(first.body);

  const namesFor = async (player) =>
    (await player.get('/assignments')).body.assignments
      .map(({ name, league }) => `${name} in ${league.name}`)
      .sort();
  const acids = ['Acids in Class 7B', 'Acids in Class 7C'];
  expect(await namesFor(member)).toEqual([...acids, 'Chemistry in Class 7B']);
  expect(await namesFor(owner)).toEqual([]);
  app.wait(24 * 60 * 60 * 1_000);
  expect(await namesFor(member)).toEqual(acids);
});

test("if one league is not the giver's, none gets it", async () => {
  const [own, other] = [await newLeague(app), await newLeague(app)];
  await other.join(own.owner);
  const { id: set } = await newSet(own.owner, ownQuestions(3));
  const reply = await own.owner.post(`${own.path}/assignments`, { set, alsoLeagues: [other.id] });
  expect(reply.status).toBe(403);
  expect((await own.owner.get(`${own.path}/assignments`)).body.assignments).toEqual([]);
});

test.each([
  [{ dueAt: '2031-01-01T10:00' }, /dueAt.*with its zone/],
  [{ dueAt: '2020-01-01T10:00:00Z' }, /has passed/],
  [{ opensAt: '2031-01-01T10:00:00Z', dueAt: '2031-01-01T11:00:00+02:00' }, /after the opening/],
  [{ dueAt: '9999-12-31T23:59:59-05:00' }, /dueAt.*year/],
  [{ opensAt: '0000-01-01T00:00:00Z' }, /opensAt.*year/],
  [{ key: 'a'.repeat(16) + '\0' }, /key.*not text/],
  [{ holdsAnswers: true }, /due time/],
  [{ attempts: 0 }, /attempts/],
])('%j is refused with its cause', async (terms, cause) => {
  const { owner, league, set } = await newAssignment(app);
  const { body } = await owner.post(`${league.path}/assignments`, { set: set.id, ...terms });
  expect(body).toMatchObject({ status: 400, detail: expect.stringMatching(cause) });
});

test('an empty set cannot be given', async () => {
  const { owner, path } = await newLeague(app);
  const { body } = await owner.post(`${path}/assignments`, { set: (await newSet(owner)).id });
  expect(body.detail).toBe('That set has no questions yet.');
});

test('deleting says first how many marks go, and whose', async () => {
  const homework = await newAssignment(app);
  const { owner, member, path } = homework;
  const game = await homework.start();
  await homework.finish(owner);

  expect((await owner.delete(path)).body).toMatchObject({
    code: 'would_lose_marks',
    detail: `That would delete 1 mark: ${member.name}.`,
  });
  expect((await owner.delete(`${path}?marks=1`)).status).toBe(200);
  expect((await game.read()).status).toBe(404);
  expect(await app.db.attempt.count({ where: { assignmentId: homework.id } })).toBe(0);
});

test('assignments go with their league, and attempts with their player', async () => {
  const homework = await newAssignment(app);
  const { league, owner, member, id } = homework;
  await homework.start();
  await homework.finish(await league.join());
  expect((await member.delete('/me')).status).toBe(200);
  expect(await app.db.attempt.count({ where: { assignmentId: id } })).toBe(1);
  expect((await owner.delete(league.path)).status).toBe(200);
  expect(await app.db.assignment.count({ where: { id } })).toBe(0);
});

test("a due time of `now` closes it by the server's clock", async () => {
  const { change } = await newAssignment(app, { dueAt: inDays(app, 1) });
  expect((await change({ dueAt: 'now' })).body.status).toBe('closed');
});

test('a download is named for its league and assignment', async () => {
  const { owner, league, path } = await newAssignment(app, { name: 'Été "1"' });
  const nameOf = async (url) => (await owner.get(url)).headers['content-disposition'];
  expect(await nameOf(`${path}/marks.csv`)).toContain('"Class-7B-Ete-1-marks.csv"');
  expect(await nameOf(`${league.path}/mark-book.csv`)).toContain('"Class-7B-mark-book.csv"');
});
