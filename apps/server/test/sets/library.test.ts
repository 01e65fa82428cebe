import { randomUUID } from 'node:crypto';
import { LIMITS, ROUTES } from '@drawbridge/contract';
import { expect, it } from 'vitest';
import { readUpload } from '../../src/questions/uploads/read.ts';
import { useApp } from '../support/app.ts';
import { miss, newLeague, ownQuestions, playOn } from '../support/leagues.ts';
import { start } from '../support/play.ts';
import { namesIn, newSet } from '../support/sets.ts';

const app = useApp();

const WATER = { prompt: 'Formula of water?', answer: 'H2O' };
const SALT = { prompt: 'Formula of salt?', answer: 'NaCl' };

it('takes questions with no kind or difficulty, and gives them back in order', async () => {
  const owner = await app.signUp();
  const sum = { prompt: '1 + 1?', answer: '2', choices: ['1', '3', '4'] };
  const set = await newSet(owner, [WATER, { prompt: 'Ice floats.', answer: 'True' }, sum]);

  const id = expect.any(Number);
  expect(set.made).toMatchObject({ name: 'Chemistry', marking: 'forgiving', questionCount: 3 });
  expect(set.made.questions).toEqual([
    { id, kind: 'general', ...WATER },
    { id, kind: 'true-false', prompt: 'Ice floats.', answer: 'true' },
    { id, kind: 'general', ...sum },
  ]);
  expect(await set.read()).toEqual(set.made);
  expect((await owner.get('/sets')).body.sets).toEqual([set.made]);
  expect((await owner.get('/sets?questions=false')).body.sets[0].questions).toBeUndefined();
});

it.each([
  [{ prompt: 'Why?' }, 'questions.0.answer: is missing'],
  [{ ...WATER, choices: ['H2O'] }, 'only the wrong options'],
  [{ ...WATER, kind: 'cipher' }, 'kind: must be general'],
  [{ ...WATER, kind: 'true-false' }, 'must be true or false'],
])('refuses %j', async (question, fault) => {
  const reply = await (await app.signUp()).post('/sets', { name: 'Bad', questions: [question] });
  expect(reply).toMatchObject({ status: 400, body: { detail: expect.stringContaining(fault) } });
});

it('changes only the fields given, and clears one with null', async () => {
  const set = await newSet(await app.signUp(), [{ ...WATER, accept: ['OH2'], category: 'Acids' }]);
  const [{ id }] = set.made.questions;

  await set.patch(0, { answer: 'H₂O', accept: null });
  const changed = { id, kind: 'general', ...WATER, answer: 'H₂O', category: 'Acids' };
  expect((await set.read()).questions).toEqual([changed]);
  expect((await set.patch(0, { answer: null })).body.detail).toMatch(/answer: is missing/);
});

it('never lets one tab overwrite another, and applies a repeated edit once', async () => {
  const owner = await app.signUp();
  const set = await newSet(owner, [WATER]);
  const [was] = set.made.questions;
  const change = (answer) => ({ key: 'a', id: was.id, was, question: { ...WATER, answer } });
  const addition = { key: 'b', was: null, question: SALT };

  const first = await set.edit(change('HOH'), addition);
  expect(first).toMatchObject([{ outcome: 'saved' }, { outcome: 'saved', question: SALT }]);
  expect(await set.edit(change('HOH'), addition)).toEqual(first);

  const theirs = { outcome: 'conflict', question: first[0].question };
  expect(await set.edit(change('OH2'))).toEqual([theirs]);
  expect(await set.edit({ ...change(), question: null })).toEqual([theirs]);
  expect((await set.read()).questions).toEqual(first.map(({ question }) => question));

  const rename = (name) => owner.patch(set.path, { name, was: { name: 'Chemistry' } });
  expect([(await rename('Acids')).status, (await rename('Acids')).status]).toEqual([200, 200]);
  expect((await rename('Bases')).body.code).toBe('stale_edit');
});

it('saves the sound edits beside a faulty one, and puts a removed question back', async () => {
  const set = await newSet(await app.signUp(), [WATER, SALT]);
  const [was] = set.made.questions;
  const faulty = { key: 'b', was: null, question: { ...SALT, tolerance: 'a bit' } };

  expect(await set.edit({ key: 'a', id: was.id, was, question: null }, faulty)).toMatchObject([
    { outcome: 'saved', question: null },
    { outcome: 'invalid', fault: { field: 'tolerance' } },
  ]);
  expect((await set.read()).questionCount).toBe(1);
  await set.edit({ key: 'a', id: was.id, was: null, question: WATER });
  expect((await set.read()).questions).toEqual(set.made.questions);
});

it("shows a stranger nothing of a set, and lets no edit reach another's question", async () => {
  const [owner, stranger] = [await app.signUp(), await app.signUp()];
  const set = await newSet(owner, [WATER]);
  const [was] = set.made.questions;
  const bodies = { edits: { edits: [] }, import: { questions: [] } };

  const routes = Object.keys(ROUTES).filter((name) => name.includes(' /sets/:id'));
  expect(routes.length).toBeGreaterThan(9);
  for (const name of routes) {
    const [method, pattern] = name.split(' ');
    const path = pattern.replace(':id', set.id).replace(':questionId', was.id);
    const body = method === 'GET' ? undefined : (bodies[path.split('/').at(-1)] ?? {});
    expect((await stranger[method.toLowerCase()](path, body)).status, name).toBe(404);
  }
  const play = await stranger.post('/sessions', { game: 'castle', options: { set: set.id } });
  expect(play.status).toBe(404);

  const own = await newSet(stranger);
  expect((await stranger.patch(`${own.path}/questions/${was.id}`, {})).status).toBe(404);
  expect(await own.edit({ key: 'a', id: was.id, was, question: SALT })).toEqual([
    { outcome: 'conflict', question: null },
  ]);
  expect(await set.read()).toEqual(set.made);
});

it('gives the reason for a trial answer', async () => {
  const question = { ...SALT, marking: 'exact' };
  const { body } = await (await app.signUp()).post('/sets/try', { question, text: 'nacl' });
  expect(body).toMatchObject({ right: false, reason: 'inexact' });
});

it.each(['csv', 'json'])('downloads %s that imports again as it was', async (format) => {
  const owner = await app.signUp();
  const sum = { kind: 'general', prompt: '=1 + 1?', answer: '2', choices: ['1', '3', '4'] };
  const set = await newSet(owner, [WATER, sum], { name: 'Été "7B"', marking: 'exact' });

  const { rawPayload, headers } = await app.fastify.inject({
    url: `/api/v1${set.path}/download?format=${format}`,
    headers: { authorization: `Bearer ${owner.token}` },
  });
  expect(headers['content-disposition']).toBe(`attachment; filename="Ete-7B.${format}"`);
  const { questions } = await readUpload({ name: `set.${format}`, bytes: rawPayload });
  expect(questions.map(({ question }) => question)).toEqual([
    { kind: 'general', ...WATER, marking: 'exact' },
    sum,
  ]);
});

it('imports by adding or replacing, and a question that comes again keeps its id', async () => {
  const owner = await app.signUp();
  const set = await newSet(owner, [WATER]);
  const bring = async (questions, replace) =>
    (await owner.post(`${set.path}/import`, { questions, replace })).body.questions;

  const csv = 'Question,Answer\nFormula of salt?,NaCl\n';
  const { body } = await owner.post('/sets/uploads', csv, { 'content-type': 'text/csv' });
  const [water, salt] = await bring([body.questions[0].question]);
  expect([water, salt]).toMatchObject([WATER, SALT]);
  const explained = { ...salt, explanation: 'Sodium and chlorine.' };
  expect(await bring([explained])).toEqual([water, explained]);
  expect(await bring([SALT])).toEqual([water, explained]);
  expect(await bring([{ ...SALT, answer: 'KCl' }], true)).toEqual([{ ...salt, answer: 'KCl' }]);
});

it('shares copies until the link is withdrawn, and a copy goes its own way', async () => {
  const [owner, friend] = [await app.signUp(), await app.signUp()];
  const set = await newSet(owner, [WATER], { marking: 'exact' });
  const link = (await owner.post(`${set.path}/share`)).body;
  expect((await owner.post(`${set.path}/share`)).body).toEqual(link);

  const shown = { owner: owner.name, questions: [WATER] };
  expect((await app.anyone.post('/sets/shared', link)).body).toMatchObject(shown);
  const copy = (await friend.post('/sets/shared/copy', link)).body;
  const twin = (await owner.post(`${set.path}/duplicate`)).body;
  expect(twin).toMatchObject({ name: 'Chemistry (copy)', marking: 'exact', questions: [WATER] });
  expect([copy.shareCode, twin.shareCode]).toEqual([undefined, undefined]);

  await owner.delete(`${set.path}/share`);
  expect((await app.anyone.post('/sets/shared', link)).status).toBe(404);
  expect((await friend.post('/sets/shared/copy', link)).status).toBe(404);
  await set.patch(0, { answer: 'HOH' });
  await owner.delete('/me');
  expect((await friend.get(`/sets/${copy.id}`)).body).toMatchObject({ questions: [WATER] });
});

it("plays a set alone, by the set's marking and off the public boards", async () => {
  const owner = await app.signUp();
  const set = await newSet(owner, ownQuestions(10), { marking: 'exact' });
  const game = await start(owner, { game: 'castle', options: { set: set.id } });

  await game.play({ type: 'roll' });
  const number = /\d+/.exec(game.session.view.question.prompt)[0];
  expect((await miss(game, `SECRET ${number}`)).question.marking).toBe('exact');
  await playOn(app, game);
  expect(game.session).toMatchObject({
    set: set.id,
    view: { summary: { missed: [{ answer: `secret ${number}` }] } },
  });
  expect(await app.db.result.findMany({ where: { playerId: owner.id } })).toMatchObject([
    { isPublic: false },
  ]);

  // Whichever way the coin fell.
  expect(game.session.result.best.isThisRun).toBe(true);
  expect(game.session.result.rank).toBeUndefined();
  expect((await owner.delete(set.path)).status).toBe(200);
  expect((await game.read()).status).toBe(404);
});

it('names each quota, changes nothing past it, and exempts migrated sets', async () => {
  const owner = await app.signUp();
  const set = await newSet(owner, ownQuestions(LIMITS.setQuestions));
  const edits = [{ key: 'a', was: null, question: WATER }];
  expect((await owner.post(`${set.path}/edits`, { edits })).body.detail).toMatch(/at most 500/);
  expect((await set.read()).questionCount).toBe(LIMITS.setQuestions);

  const fill = (count, more) =>
    app.db.questionSet.createMany({
      data: Array.from({ length: count }, () => ({
        id: randomUUID(),
        name: 'Old',
        ownerId: owner.id,
        ...more,
      })),
    });
  await fill(5, { quotaExempt: true, bytes: LIMITS.libraryBytes });
  await fill(LIMITS.setsOwned - 2);
  await newSet(owner);
  const refusal = { status: 409, body: { detail: expect.stringContaining('200 sets') } };
  expect(await owner.post('/sets', { name: 'One more' })).toMatchObject(refusal);
  expect(await owner.post(`${set.path}/duplicate`)).toMatchObject(refusal);

  await app.db.questionSet.deleteMany({ where: { ownerId: owner.id, bytes: 0 } });
  await fill(1, { bytes: LIMITS.libraryBytes });
  expect((await set.patch(0, { explanation: 'Longer.' })).body.detail).toMatch(/10 MB/);
  expect((await set.patch(0, { answer: 'less' })).status).toBe(200);
});

it('with PLAYER_SETS=off, writes nothing but still reads, plays and deletes', async () => {
  const league = await newLeague(app);
  const set = await newSet(league.owner, [WATER]);
  const owner = (await app.another({ PLAYER_SETS: 'off' })).caller(league.owner.token);

  for (const refused of [
    await owner.post('/sets', { name: 'New' }),
    await owner.patch(set.path, { name: 'New' }),
    await owner.post('/sets/uploads', 'a,b', { 'content-type': 'text/csv' }),
    await owner.post(`${league.path}/uploads`, 'a,b', { 'content-type': 'text/csv' }),
  ]) {
    expect(refused).toMatchObject({ status: 403, body: { detail: expect.stringMatching(/off/) } });
  }
  expect((await owner.get('/sets')).body).toMatchObject({ writable: false, sets: [set.made] });
  await start(owner, { game: 'castle', options: { set: set.id } });
  await owner.delete(set.path);
  expect(await namesIn(owner)).toEqual([]);
});

it('lets an admin list, read and remove a set, of which no league keeps a copy', async () => {
  const { owner, path } = await newLeague(app);
  const set = await newSet(owner, [WATER]);
  await owner.post(`${path}/set`, { set: set.id });

  const summary = { id: set.id, owner: { name: owner.name }, leagues: [{ name: 'Class 7B' }] };
  const { sets } = (await app.admin.get('/admin/sets')).body;
  expect(sets.find(({ id }) => id === set.id)).toMatchObject(summary);
  expect((await app.admin.get(`/admin${set.path}`)).body.questions).toMatchObject([WATER]);
  expect((await app.admin.post('/admin/sets/pack%2Fstarter/remove')).status).toBe(404);

  await app.admin.post(`/admin${set.path}/remove`);
  expect(await namesIn(owner)).toEqual([]);
  expect((await owner.get(path)).body.questionCount).toBe(0);
});
