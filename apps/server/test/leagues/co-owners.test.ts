import { expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { miss, newLeague, ownQuestions } from '../support/leagues.ts';
import { accepted } from '../support/races.ts';

const app = useApp();

const read = async (league, viewer) => (await viewer.get(league.path)).body;
const newSet = (player) =>
  accepted(player.post('/sets', { name: 'Mine', questions: ownQuestions(9) }));

it('lets a co-owner run the league, but not oust its owner or delete it', async () => {
  const league = await newLeague(app);
  const { owner, member, path, seatOf } = league;
  const deputy = await league.coOwner();
  await accepted(deputy.patch(path, { locked: true }));
  await accepted(deputy.patch(seatOf(member), { name: 'Renamed' }));
  expect((await league.report()).members).toMatchObject([{ name: 'Renamed' }]);

  for (const refused of [
    deputy.delete(path),
    deputy.delete(seatOf(owner)),
    deputy.patch(seatOf(owner), { name: 'Nobody' }),
    deputy.patch(seatOf(owner), { isCoOwner: false }),
    deputy.post(`${seatOf(owner)}/seat-code`),
    deputy.post(`${path}/owner`, { player: deputy.id }),
  ]) {
    expect((await refused).status).toBe(403);
  }

  await accepted(owner.patch(seatOf(deputy), { isCoOwner: false }));
  expect((await read(league, deputy)).owned).toBeUndefined();
});

it("asks a co-owner's set, and keeps a copy when they go", async () => {
  const league = await newLeague(app);
  const deputy = await league.coOwner();
  const set = await newSet(deputy);
  await accepted(deputy.post(`${league.path}/set`, { set: set.id }));
  expect((await read(league, league.owner)).owned.set).toMatchObject({ keeper: deputy.name });

  await accepted(deputy.post(`${league.path}/leave`));
  expect((await deputy.get(`/sets/${set.id}`)).body.leagues).toEqual([]);
  expect(await read(league, league.owner)).toMatchObject({
    questionCount: 9,
    owned: { set: { status: 'copy' } },
  });
});

it('hands a league on with its questions and answers, once', async () => {
  const league = await newLeague(app, ownQuestions(8));
  const { owner, member, path } = league;
  const heir = await league.join();
  const game = await league.start(member);
  await miss(game);
  const before = (await league.report()).questions;

  for (let tap = 0; tap < 2; tap++)
    await accepted(owner.post(`${path}/owner`, { player: heir.id }));
  expect(await read(league, owner)).toMatchObject({
    owner: heir.name,
    owned: { ownerId: heir.id },
  });
  expect((await owner.delete(path)).status).toBe(403);
  expect((await owner.get('/sets')).body.sets).toMatchObject([{ questionCount: 8, leagues: [] }]);

  await accepted(heir.post(`${path}/set/keep`));
  expect((await heir.get('/sets')).body.sets).toMatchObject([{ questionCount: 8 }]);
  expect((await league.report()).questions).toEqual(before);
  expect((await miss(game)).question.prompt).toMatch(/^Own question/);
});

it('hands no league to someone who owns the most, or is not in it', async () => {
  const { owner, member, path } = await newLeague(app);
  for (let made = 0; made < 20; made++) await member.post('/leagues', { name: 'More' });
  const handTo = async (player) => (await owner.post(`${path}/owner`, { player })).body.code;
  expect(await handTo(member.id)).toBe('limit_reached');
  expect(await handTo((await app.signUp()).id)).toBe('not_found');
  expect(await handTo('nonsense')).toBe('not_found');
});

it('says whose marks go with a league: one for each assignment, and none for its owners', async () => {
  const league = await newLeague(app);
  const [ann, ben] = [
    await league.admit({ nickname: 'Ann' }),
    await league.admit({ nickname: 'Ben' }),
  ];
  await league.marked(ann, ann, ben, league.owner, await league.coOwner());
  await league.marked(ann);
  await (await newLeague(app)).marked(ann);
  await accepted(ben.post(`${league.path}/leave`));

  expect((await league.owner.get(`${league.path}/losses`)).body.holders).toEqual([
    { name: 'Ann', marks: 2 },
    { name: 'Ben', marks: 1 },
  ]);
});

it("warns what goes with an owner's name, and leaves a league with a co-owner whole", async () => {
  const shared = await newLeague(app, ownQuestions(8));
  const { owner, member } = shared;
  const banned = await shared.coOwner();
  app.wait(1_000);
  const deputy = await shared.coOwner();
  await accepted(app.admin.post('/admin/players/ban', { player: banned.id }));
  expect((await read(shared, banned)).owned).toBeUndefined();
  await shared.marked(member, owner);
  await miss(await shared.start(member));

  const alone = await accepted(owner.post('/leagues', { name: 'Alone' }));
  await accepted(member.post('/leagues/join', { code: alone.code }));
  const course = await newLeague(app);
  await course.marked(await course.join(owner));

  expect((await owner.get('/me/losses')).body).toEqual({
    deleted: [{ id: alone.id, name: 'Alone', otherMembers: 1, holders: [] }],
    passedOn: [{ id: shared.id, name: 'Class 7B', heir: deputy.name }],
    ownMarks: [{ id: course.id, name: 'Class 7B', marks: 1 }],
  });
  const before = await shared.report();
  await accepted(owner.delete('/me'));

  expect((await member.get('/leagues')).body.leagues).toMatchObject([
    { id: shared.id, owner: deputy.name, questionCount: 8 },
  ]);
  expect((await deputy.get(`${shared.path}/report`)).body).toEqual(before);
  expect((await deputy.get('/me/losses')).body.deleted).toMatchObject([
    { holders: [{ name: member.name, marks: 1 }] },
  ]);
});
