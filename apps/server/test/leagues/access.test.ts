import { randomUUID } from 'node:crypto';
import { GAME_IDS } from '@drawbridge/contract';
import { beforeAll, expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { question } from '../support/bank.ts';
import { miss, newLeague, ownQuestions } from '../support/leagues.ts';

const app = useApp();
const MEMBERS_MAY = [
  'get /leagues/{id}',
  'get /leagues/{id}/assignments',
  'post /leagues/{id}/leave',
];
const BODIES = {
  'patch /leagues/{id}/members/{player}': { name: 'Mine now', isCoOwner: true },
  'patch /leagues/{id}': { name: 'Mine now', locked: true },
  'post /leagues/{id}/questions': { upload: randomUUID() },
};
let league, routes, outsiders;

beforeAll(async () => {
  league = await newLeague(app, ownQuestions(10));
  await league.win(league.member);

  // From the server's own description, so that a new route cannot be forgotten.
  const { paths } = (await app.anyone.get('/openapi.json')).body;
  routes = Object.entries(paths)
    .filter(([path]) => path.startsWith('/leagues/{id}'))
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method} ${path}`));

  const [left, removed] = [await league.join(), await league.join()];
  await left.post(`${league.path}/leave`);
  await league.owner.delete(`${league.path}/members/${removed.id}`);
  const rival = (await newLeague(app)).owner;
  outsiders = { signedOut: app.anyone, stranger: await app.signUp(), rival, left, removed };
});

async function call(caller, route, id = league.id) {
  const [method, path] = route.split(' ');
  const url = path.replace('{id}', id).replace('{player}', league.member.id);
  const { status, body } = await caller[method](url, BODIES[route]);
  return { status, body };
}

const everything = () =>
  app.db.league.findUnique({
    where: { id: league.id },
    include: {
      members: { orderBy: { playerId: 'asc' } },
      formerMembers: true,
      contests: {
        include: {
          results: { orderBy: { id: 'asc' } },
          sessions: { orderBy: { id: 'asc' } },
          set: { include: { imports: true, questions: { orderBy: { id: 'asc' } } } },
        },
      },
    },
  });

it('looks to every outsider exactly like a league that does not exist', async () => {
  const before = await everything();
  const boards = GAME_IDS.flatMap((game) =>
    ['', '&questions=own', '&mode=nonsense'].map(
      (more) => `get /leaderboards/${game}?league={id}${more}`,
    ),
  );
  expect(routes.length).toBeGreaterThanOrEqual(13);

  for (const [who, caller] of Object.entries(outsiders)) {
    for (const route of [...routes, ...boards]) {
      const reply = await call(caller, route);
      expect(reply.status, `${who}: ${route}`).toBe(404);
      expect(reply).toEqual(await call(caller, route, randomUUID()));
      expect(reply).toEqual(await call(caller, route, 'nonsense'));
    }
    if (caller === app.anyone) continue;
    const started = await caller.post('/sessions', {
      game: 'castle',
      options: { league: league.id },
    });
    expect(started.status).toBe(404);
    expect(JSON.stringify((await caller.get('/leagues')).body)).not.toContain(league.id);
  }
  expect(await everything()).toEqual(before);
});

it('lets a member change nothing, and read no code, report or answer', async () => {
  const before = await everything();
  for (const route of routes.filter((each) => !MEMBERS_MAY.includes(each))) {
    expect((await call(league.member, route)).status, route).toBe(403);
  }
  expect(await everything()).toEqual(before);

  const { body } = await league.member.get(league.path);
  expect(body).toMatchObject({ name: 'Class 7B', memberCount: 2, questionCount: 10 });
  expect(JSON.stringify(body)).not.toMatch(new RegExp(`${league.code}|secret|Own question`));
});

it("keeps a league's questions out of other leagues", async () => {
  const other = await newLeague(app, ownQuestions(8, {}, 100));
  const game = await other.start(await other.join(league.member));
  for (let turn = 0; turn < 12; turn++) {
    expect((await miss(game)).question.prompt).toMatch(/^Own question 10\d\?/);
  }
});

it("lets no admin's route read or change a league's questions", async () => {
  const { admin } = app;
  const other = await newLeague(
    app,
    ownQuestions(8, { difficulty: 'easy', credit: 'Secret source' }),
  );
  const game = await other.start(other.member);
  await miss(game);
  const [{ id }] = (await other.report()).questions;
  const staged = await other.stage(ownQuestions(8));
  const { answers } = (await admin.get('/admin/questions/stats')).body;
  await miss(game);

  const reads = [
    'questions?state=all&limit=1000&search=own',
    'packs',
    'imports',
    'questions/stats',
    'appeals',
  ];
  const pages = [`/admin/sessions/${game.session.id}`, '/credits', `/admin/export?after=${id - 9}`];
  async function leaks() {
    const found = [];
    for (const path of [...reads.map((read) => `/admin/${read}`), ...pages]) {
      const { status, body } = await admin.get(path);
      expect(status, path).toBe(200);
      if (/Own question|Secret source|Class 7B/.test(JSON.stringify(body))) found.push(path);
    }
    return found;
  }
  expect(await leaks()).toEqual([]);
  expect((await admin.get('/admin/questions/stats')).body.answers).toBe(answers);

  const refusals = [
    admin.get(`/admin/questions/${id}`),
    admin.post(`/admin/questions/${id}/edit`, { answer: 'mine' }),
    admin.post('/admin/questions/retirement', { ids: [id], retired: true }),
    admin.post('/admin/packs/change', { name: 'Class 7B', enabled: false }),
    admin.post(`/admin/imports/${staged.id}/batches`, { questions: [question('Slipped in?')] }),
    admin.post(`/admin/imports/${staged.id}/commit`, {}),
    admin.post('/admin/imports/undo', { id: staged.id }),
    admin.post('/admin/packs/remove', { name: 'Class 7B' }),
    admin.post('/admin/questions/bulk', { action: 'retire', ids: [id] }),
    admin.post('/admin/questions/bulk', { action: 'edit', ids: [id], edit: { answer: 'mine' } }),
  ];
  expect((await Promise.all(refusals)).map(({ status }) => status)).toEqual(Array(10).fill(404));
  const filter = { search: 'own question secret', state: 'all' };
  const bulk = await admin.post('/admin/questions/bulk', { action: 'retire', filter });
  expect(bulk.body).toMatchObject({ matched: 0 });
  const appeal = await other.member.post(`/sessions/${game.session.id}/appeals`, { seq: 2 });
  expect(appeal.body.code).toBe('not_applicable');

  // A planted leak shows that the reads above can find one.
  const { setId } = await app.db.question.findUnique({ where: { id } });
  await app.db.question.updateMany({ where: { setId }, data: { scope: 'bank' } });
  expect(await leaks()).toEqual([`/admin/${reads[0]}`, pages[0], pages[2]]);
  await app.db.question.updateMany({ where: { setId }, data: { scope: setId } });

  // The same question in the bank is another question.
  const twin = await admin.post('/admin/questions', question('Own question 1?'));
  expect([twin.status, (await other.report()).questions.length]).toEqual([201, 8]);
});

it('lets only an admin list and remove leagues', async () => {
  const remove = `/admin/leagues/${league.id}/remove`;
  expect((await league.owner.get('/admin/leagues')).status).toBe(401);
  expect((await league.owner.post(remove)).status).toBe(401);

  expect((await app.admin.get('/admin/leagues')).body.leagues).toContainEqual(
    expect.objectContaining({ id: league.id, owner: league.owner.name, memberCount: 2 }),
  );
  expect((await app.admin.post(remove)).body).toEqual({ id: league.id, name: 'Class 7B' });
  expect(await everything()).toBeNull();
  expect(await app.db.questionSet.count({ where: { ownerId: league.owner.id } })).toBe(0);
  expect((await app.admin.post(remove)).status).toBe(404);
});
