import { expect, it } from 'vitest';
import { useApp } from '../support/app.ts';
import { newAssignment, pupil, work } from '../support/assignments.ts';
import { miss, newLeague, ownQuestions } from '../support/leagues.ts';
import { finishCastle } from '../support/play.ts';
import { accepted, newRace } from '../support/races.ts';

const app = useApp();

const codeFor = async (league, player) =>
  (await accepted(league.owner.post(`${league.seatOf(player)}/seat-code`))).code;
const statusOf = async (caller, code) => (await caller.post('/leagues/join', { code })).status;
const rowOf = async (league, name) =>
  (await league.report()).members.find((member) => member.name === name);

/** Leaving archives their answers, so that they have counts as well as a move log. */
async function missAndRejoin(league, player) {
  await miss(await league.start(player));
  await accepted(player.post(`${league.path}/leave`));
  await league.join(player);
}

it('moves a name, marks, results, open games and race places, and nothing outside the league', async () => {
  const league = await newLeague(app, ownQuestions(8));
  const old = await app.signUp('Secret Identity');
  await accepted(old.post('/leagues/join', { code: league.code, nickname: 'Sam' }));
  await missAndRejoin(league, old);
  await league.win(old);
  await finishCastle(app, old);
  const race = await newRace(app, { league: league.id, heats: 1 }, [], league.owner);
  await accepted(old.post('/races/join', { code: race.code }));
  await race.start();
  await race.seat(old).finish();
  const game = await league.start(old);
  await miss(game);
  const { id: assignmentId } = await league.marked(old);
  await app.db.markAppeal.create({
    data: { assignmentId, playerId: old.id, questionId: 1, text: 'x' },
  });
  await (await newLeague(app)).marked(old);
  const before = await rowOf(league, 'Sam');

  const code = await codeFor(league, old);
  await league.owner.patch(league.path, { locked: true });
  expect(JSON.stringify(await app.db.membership.findMany())).not.toContain(
    code.replaceAll('-', ''),
  );
  expect((await app.anyone.post('/leagues/invitation', { code })).body).toEqual({
    ...{ name: 'Class 7B', unlistsNewcomers: false },
    ...{ nickname: 'Sam', seat: { marks: 1 } },
  });
  const sam = await league.admit({ code: code.toLowerCase() });

  expect(await rowOf(league, 'Sam')).toEqual({ ...before, id: sam.id });
  expect(await league.names(sam, '&questions=own')).toEqual(['Sam']);
  expect((await race.read(sam)).standings).toMatchObject([{ name: 'Sam', points: 1 }]);
  const { id, seq } = game.session;
  await accepted(sam.post(`/sessions/${id}/moves`, { seq, move: { type: 'roll' } }));
  const me = (await sam.get('/me')).body;
  expect(me).toMatchObject({ nickname: 'Sam', isGuest: true, bests: [] });
  expect(JSON.stringify(me)).not.toMatch(new RegExp(`Secret|${old.id}`));

  const inLeague = { playerId: old.id, contest: { leagueId: league.id } };
  for (const table of ['session', 'result', 'deck', 'answerCount']) {
    expect(await app.db[table].count({ where: inLeague }), table).toBe(0);
  }
  for (const table of ['attempt', 'markAppeal']) {
    expect(await app.db[table].findMany({ where: { assignmentId } })).toMatchObject([
      { playerId: sam.id },
    ]);
  }
  for (const path of [league.path, race.path, `/sessions/${id}`]) {
    expect((await old.get(path)).status, path).toBe(404);
  }
  expect((await old.get('/me')).body.bests).toHaveLength(1);
  expect((await old.get('/me/losses')).body.ownMarks).toHaveLength(1);
});

it('merges with the seat of a pupil who has joined again, and says so first', async () => {
  const league = await newLeague(app, ownQuestions(1));
  const race = await newRace(app, { league: league.id }, [], league.owner);
  const [pupils, games] = [[], []];
  for (const nickname of ['Sam', 'Sam 2']) {
    const pupil = await league.admit({ nickname });
    await missAndRejoin(league, pupil);
    app.wait(1_000);
    games.push(await league.start(pupil));
    await accepted(pupil.post('/races/join', { code: race.code }));
    pupils.push(pupil);
  }
  const [old, again] = pupils;
  await league.marked(old, again);
  await league.marked(again);

  const code = await codeFor(league, old);
  expect((await again.post('/leagues/invitation', { code })).body.seat).toEqual({
    marks: 1,
    merges: { name: 'Sam 2', marks: 2 },
  });
  expect(await statusOf(again, code)).toBe(200);

  expect(await league.roster()).toEqual([league.owner.name, league.member.name, 'Sam'].sort());
  expect(await rowOf(league, 'Sam')).toMatchObject({ id: again.id, wrong: 2 });
  expect((await again.get('/me')).body.sessions).toMatchObject([{ id: games[0].session.id }]);
  expect(await app.db.attempt.count({ where: { playerId: again.id } })).toBe(3);
  expect(await race.table()).toHaveLength(2);
});

it('works once, for one of those who try at once, and again for them after a lost reply', async () => {
  const league = await newLeague(app);
  const code = await codeFor(league, league.member);
  const players = await app.db.player.count();
  const take = (letter) => app.anyone.post('/leagues/join', { code, secret: letter.repeat(32) });
  const letters = ['a', 'b', 'c'];
  const replies = await Promise.all(letters.map(take));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 404, 404]);

  const winner = replies.findIndex(({ status }) => status === 200);
  expect((await take(letters[winner])).body).toEqual(replies[winner].body);
  expect(await statusOf(league.member, code)).toBe(404);
  expect((await app.anyone.post('/leagues/invitation', { code })).status).toBe(404);
  expect(await app.db.player.count()).toBe(players + 1);
});

it('stops working after a day, a newer code, a promotion or a removal', async () => {
  const league = await newLeague(app);
  const { owner, member, seatOf } = league;
  for (const spoil of [
    () => app.wait(24 * 60 * 60_000),
    () => codeFor(league, member),
    async () => {
      await accepted(owner.patch(seatOf(member), { isCoOwner: true }));
      expect((await owner.post(`${seatOf(member)}/seat-code`)).status).toBe(403);
      await accepted(owner.patch(seatOf(member), { isCoOwner: false }));
    },
    async () => accepted(owner.delete(seatOf(await league.coOwner()))),
    () => accepted(owner.delete(seatOf(member))),
  ]) {
    const code = await codeFor(league, member);
    await accepted(app.anyone.post('/leagues/invitation', { code }));
    await spoil();
    expect(await statusOf(app.anyone, code)).toBe(404);
  }
});

it("is not spent by an owner who tries it, or by the seat's own player", async () => {
  const league = await newLeague(app);
  const code = await codeFor(league, league.member);
  expect(await statusOf(league.owner, code)).toBe(403);
  expect(await statusOf(league.member, code)).toBe(200);
  expect(await statusOf(await app.signUp(), code)).toBe(200);
  expect((await league.member.get(league.path)).status).toBe(404);
});

it('counts a wrong one as a guess', async () => {
  const guesser = await (await app.another({ RATE_LIMIT: 'on' })).signUp();
  const statuses = [];
  for (let guess = 0; guess < 21; guess++)
    statuses.push(await statusOf(guesser, 'CCC-CCC-CCC-CCC'));
  expect(statuses).toEqual([...Array(20).fill(404), 429]);
});

it('carries a half-done attempt on in the new browser, and counts it before a later one', async () => {
  const assignment = await newAssignment(app);
  const { league, member } = assignment;
  await work(await assignment.start(), pupil({ 1: 'no', 2: 'no', 3: 'no', 4: 'no', 5: 'no' }), 1);
  app.wait(1_000);
  const again = await league.admit({ nickname: 'Again' });
  await work(await assignment.start(again), pupil(), 2);

  expect(await statusOf(again, await codeFor(league, member))).toBe(200);
  await assignment.finish(again);
  expect(await assignment.scores()).toEqual({ [member.name]: '4/5' });
});
