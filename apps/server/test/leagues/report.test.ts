import { expect, it } from 'vitest';
import { endIdleSessions, pruneSessions } from '../../src/sessions/upkeep.ts';
import { useApp } from '../support/app.ts';
import { miss, newLeague, ownQuestions, playOn } from '../support/leagues.ts';

const app = useApp();

const EASIEST = ownQuestions(1, { difficulty: 'easy' });
const QUESTIONS = [...EASIEST, ...ownQuestions(9, {}, 2)];

it('shows who won, who gave up, who is playing and who never started', async () => {
  const league = await newLeague(app, QUESTIONS);
  const [won, gaveUp, playing] = [
    await league.join(await app.signUp('Ada')),
    await league.join(await app.signUp('=Bob')),
    await league.join(await app.signUp('Cy')),
  ];
  await league.win(won);
  const lost = await league.start(gaveUp);
  await playOn(app, lost, 1);
  await lost.play({ type: 'quit' });
  const open = await league.start(playing);
  await playOn(app, open, 4);
  await miss(open);

  const byName = Object.fromEntries(
    (await league.report()).members.map(({ name, ...rest }) => [name, { ...rest, id: undefined }]),
  );
  expect(byName).toEqual({
    Ada: expect.objectContaining({ furthestLevel: 4, bestTimeMs: 8_000, wrong: 0 }),
    '=Bob': { games: 1, furthestLevel: 2, right: 1, wrong: 0 },
    Cy: { games: 1, furthestLevel: 3, playingLevel: 1, right: 4, wrong: 1 },
    [league.member.name]: { games: 0, right: 0, wrong: 0 },
  });

  const { body, headers } = await league.owner.get(`${league.path}/report/members.csv`);
  expect(headers['content-disposition']).toBe('attachment; filename="league-members.csv"');
  expect(body).toContain("\n'=Bob,1,no,2,no,,1,0\n");
  expect(body).toContain('\nCy,1,yes,3,no,,4,1\n');

  app.wait(25 * 60 * 60 * 1_000);
  const cy = (await league.report()).members.find(({ name }) => name === 'Cy');
  expect([cy.furthestLevel, cy.playingLevel]).toEqual([3, undefined]);
});

it('gives no time for a held result, as the board has none, and says that it is held', async () => {
  const league = await newLeague(app, QUESTIONS);
  await playOn(app, await league.start(league.member), Infinity, 10);
  expect(await league.names(league.owner, '&questions=own')).toEqual([]);
  const [{ bestTimeMs, escaped, held }] = (await league.report()).members;
  expect([bestTimeMs, escaped, held]).toEqual([undefined, undefined, 1]);
  expect((await league.owner.get(`${league.path}/report/members.csv`)).body).toContain(
    `,Held results\n${league.member.name},1,no,4,no,,8,0,1\n`,
  );

  await league.win(league.member);
  expect((await league.report()).members).toMatchObject([{ bestTimeMs: 8_000, held: 1 }]);
});

it('counts misses with their answers, through pruning and a second upload', async () => {
  const league = await newLeague(app, QUESTIONS);
  for (const text of ['=1+1', '=1+1', 'Paris', 'paris', 'paris']) {
    await miss(await league.start(await league.join()), text);
  }
  await playOn(app, await league.start(league.member), 1);
  await miss(await league.start(league.owner), 'just testing');

  app.wait(32 * 24 * 60 * 60 * 1_000);
  await endIdleSessions(app.services);
  await pruneSessions(app.services);
  expect(await app.db.session.count({ where: { contestId: `league/${league.id}` } })).toBe(0);
  await league.setQuestions([...EASIEST, ...ownQuestions(9, {}, 50)]);

  const { questions } = await league.report();
  expect(questions).toHaveLength(10);
  expect(questions[0]).toMatchObject({ answer: 'secret 1', answered: 6, missed: 5 });
  expect(questions[0].wrongAnswers.map(({ text, times }) => [text.toLowerCase(), times])).toEqual([
    ['paris', 3],
    ['=1+1', 2],
  ]);
  expect((await league.owner.get(`${league.path}/report/questions.csv`)).body).toMatch(
    /\nOwn question 1\?,secret 1,6,5,83,paris \(×3\) \| =1\+1 \(×2\)\n/i,
  );

  await league.setQuestions(QUESTIONS, true);
  expect((await league.report()).questions.map(({ answered }) => answered)).toEqual(
    Array(10).fill(0),
  );
});

it('counts a move that is sent twice only once', async () => {
  const league = await newLeague(app, QUESTIONS);
  const game = await league.start(league.member);
  await game.play({ type: 'roll' });
  await Promise.all([1, 2, 3].map(() => game.send(1, { type: 'answer', text: 'no' })));
  expect((await league.report()).members).toMatchObject([{ wrong: 1 }]);
});

it('loses no answer to a corrected key or a new topic, but only to a fresh start', async () => {
  const league = await newLeague(app, ownQuestions(8));
  const counts = async () => (await league.report()).members.map(({ right }) => right);
  const record = async () =>
    (await league.report()).questions.find(({ prompt }) => prompt === 'Own question 1?');
  await playOn(app, await league.start(league.member), 8);
  const { id } = await record();

  await league.setQuestions([...ownQuestions(1, { answer: 'mended' }), ...ownQuestions(7, {}, 2)]);
  expect(await counts()).toEqual([8]);
  expect(await record()).toMatchObject({ id, answer: 'mended', answered: 1 });

  await league.setQuestions(ownQuestions(8, {}, 100));
  expect(await counts()).toEqual([8]);
  expect(await record()).toBeUndefined();

  await league.member.post(`${league.path}/leave`);
  await league.join(league.member);
  await league.setQuestions(ownQuestions(8));
  expect(await counts()).toEqual([8]);
  expect(await record()).toMatchObject({ id, answered: 1 });
  // The topic in between was never played, so nothing of it is kept.
  expect(await app.db.question.count({ where: { set: { ownerId: league.owner.id } } })).toBe(8);

  await league.setQuestions(ownQuestions(8), true);
  expect(await counts()).toEqual([0]);
});
