import { describe, expect, it } from 'vitest';
import { lockPlayer } from '../../src/database/locks.ts';
import { rebuildBests } from '../../src/leaderboards/bests.ts';
import { useApp } from '../support/app.ts';
import { miss, newLeague, ownQuestions, playOn } from '../support/leagues.ts';
import { start } from '../support/play.ts';

const app = useApp();

const promptsOf = (views) => views.map(({ question }) => question.prompt);
const isOwn = (prompt) => prompt.startsWith('Own question');

describe('dealing', () => {
  it('asks all 30 questions before any again, across games, and never calls one a riddle', async () => {
    const league = await newLeague(app, ownQuestions(30));
    const asked = [];
    for (let game = 0; game < 6; game++) {
      asked.push(...(await playOn(app, await league.start(league.member))));
    }
    const prompts = promptsOf(asked);
    expect(new Set(prompts.slice(0, 30)).size).toBe(30);
    expect(prompts.filter(isOwn)).toHaveLength(48);
    prompts.forEach((prompt, at) => expect(prompts.slice(at + 1, at + 8)).not.toContain(prompt));

    for (const { question, story, trials } of asked) {
      expect(question).toMatchObject({ kind: 'general', ungraded: true, canHint: false });
      expect(JSON.stringify([story, trials, question.stakes])).not.toMatch(
        /riddle|\bsum\b|true or/i,
      );
    }
  });

  it('matches kind first, then difficulty', async () => {
    const slots = ['general/easy', 'riddle/medium', 'general/medium', 'maths/easy', 'riddle/hard'];
    const questions = [...slots, 'general/hard', 'general/hard', 'general/hard'].flatMap(
      (slot, at) => {
        const [kind, difficulty] = slot.split('/');
        return ownQuestions(1, { kind, difficulty }, at);
      },
    );
    const league = await newLeague(app, questions);
    const asked = await playOn(app, await league.start(league.member), 5);
    expect(asked.map(({ question }) => `${question.kind}/${question.difficulty}`)).toEqual(slots);
    expect(asked[0].question.ungraded).toBeUndefined();
  });

  it.each([0, 3])(
    'opens each game with its %i questions, then turns to the bank',
    async (count) => {
      const league = await newLeague(app, ownQuestions(count));
      for (const mode of ['classic', 'merciful']) {
        const prompts = promptsOf(await playOn(app, await league.start(league.member, mode)));
        expect(prompts.map(isOwn)).toEqual(Array.from({ length: 8 }, (_, at) => at < count));
      }
    },
  );

  it('has no daily mode', async () => {
    const { member, id } = await newLeague(app);
    const request = { game: 'castle', mode: 'daily', options: { league: id } };
    expect((await member.post('/sessions', request)).body.detail).toMatch(/no daily mode/);
  });
});

it("ranks a win on the league's own board and nowhere else", async () => {
  const league = await newLeague(app, ownQuestions(10));
  const [slow, quick] = [league.member, await league.join()];
  await league.win(quick, 1_000);
  await league.win(quick, 3_000);
  expect((await league.win(slow, 2_000)).result).toMatchObject({ rank: 2, timeMs: 16_000 });
  await app.db.$transaction(async (tx) => {
    await lockPlayer(tx, quick.id);
    await rebuildBests(tx, quick.id);
  });

  expect(await league.names(slow, '&questions=own')).toEqual([quick.name, slow.name]);
  expect(await league.names(slow, '&questions=own&mode=merciful')).toEqual([]);
  expect(await league.names(slow)).toEqual([]);
  expect((await app.anyone.get('/leaderboards/castle')).body.total).toBe(0);
  expect((await quick.get('/me')).body.bests).toEqual([]);

  await quick.post(`${league.path}/leave`);
  expect(await league.names(slow, '&questions=own')).toEqual([slow.name]);
});

describe('the coin', () => {
  /** Climbs in 8 seconds, thinks for a minute at the dragon, and loses the toss. */
  async function loseToss(league, player) {
    const game = await league.start(player);
    await playOn(app, game, 8);
    app.wait(60_000);
    const { run } = await app.db.session.findUnique({ where: { id: game.session.id } });
    const side = run.state.position.coin.side === 'heads' ? 'tails' : 'heads';
    return game.play({ type: 'call', side });
  }
  const boardOf = async ({ id, owner }) =>
    (await owner.get(`/leaderboards/castle?league=${id}&questions=own`)).body.entries;

  it('costs no place and no time, and marks who flew', async () => {
    const league = await newLeague(app, ownQuestions(10));
    const lucky = await league.join();
    await league.win(lucky, 2_000);
    const eaten = await loseToss(league, league.member);
    expect(eaten).toMatchObject({ status: 'lost', result: { timeMs: 8_000, rank: 1 } });

    const [first, second] = await boardOf(league);
    expect(first).toMatchObject({ name: league.member.name, timeMs: 8_000, won: false });
    expect(second).toMatchObject({ name: lucky.name, timeMs: 16_000 });
    const { members } = await league.report();
    const rowOf = ({ id }) => members.find((member) => member.id === id);
    expect(rowOf(league.member).bestTimeMs).toBe(8_000);
    expect([rowOf(league.member).escaped, rowOf(lucky).escaped]).toEqual([undefined, true]);
  });

  it('need not be called for the time to stand', async () => {
    const league = await newLeague(app, ownQuestions(10));
    await playOn(app, await league.start(league.member), 8);
    app.wait(60_000);
    await league.start(league.member);
    expect(await boardOf(league)).toMatchObject([{ timeMs: 8_000, won: false }]);
  });

  it('leaves off the board a toss that was lost when that cost the place', async () => {
    const league = await newLeague(app, ownQuestions(10));
    const { id } = await loseToss(league, league.member);
    await app.db.result.update({ where: { id }, data: { standing: 'unranked' } });

    expect(await boardOf(league)).toEqual([]);
    expect((await league.report()).members[0].bestTimeMs).toBeUndefined();
    expect((await league.member.get(`/sessions/${id}`)).body.result.wouldRank).toBe(1);
  });
});

it("leaves the player's ordinary game open beside it", async () => {
  const league = await newLeague(app, ownQuestions(10));
  const ordinary = await start(league.member);
  const replaced = await league.start(league.member);
  app.wait(1);
  const own = await league.start(league.member);

  const { sessions } = (await league.member.get('/me')).body;
  expect(sessions.map(({ id, league }) => [id, league])).toEqual([
    [own.session.id, league.id],
    [ordinary.session.id, undefined],
  ]);
  expect((await replaced.read()).body.status).toBe('quit');
});

it('shows missed answers after a game, and only while the owner allows', async () => {
  const league = await newLeague(app, ownQuestions(10));
  const allow = (revealsAnswers) => league.owner.patch(league.path, { revealsAnswers });
  const game = await league.start(league.member);
  const leaks = async () => JSON.stringify((await game.read()).body).includes('secret');

  await allow(true);
  await miss(game);
  expect(await leaks()).toBe(false);
  await allow(false);
  expect(JSON.stringify(await game.play({ type: 'quit' }))).not.toContain('secret');
  await allow(true);
  expect(await leaks()).toBe(true);
});

describe('while a game is running', () => {
  it('keeps the question in hand when the questions are replaced on another server', async () => {
    const league = await newLeague(app, ownQuestions(10));
    const game = await league.start(league.member);
    await game.play({ type: 'roll' });
    await league.setQuestions(ownQuestions(10, {}, 100));

    const [first, second] = promptsOf(await playOn(app, game, 2));
    expect([first, second]).toEqual([
      expect.stringMatching(/ \d\d?\?/),
      expect.stringMatching(/ 10\d\?/),
    ]);
    expect((await league.report()).members).toMatchObject([{ right: 2 }]);
  });

  it.each([
    ['the league is deleted', ({ owner, path }) => owner.delete(path)],
    [
      'the member is removed',
      ({ owner, path, member }) => owner.delete(`${path}/members/${member.id}`),
    ],
    ['the owner deletes their account', ({ owner }) => owner.delete('/me')],
    ['the league starts afresh', (league) => league.setQuestions(ownQuestions(9), true)],
  ])('takes it away cleanly when %s', async (_, change) => {
    const league = await newLeague(app, ownQuestions(10));
    const { member } = league;
    const ordinary = await start(member);
    const [game, ending] = [await league.start(member), await league.start(member, 'merciful')];
    await game.play({ type: 'roll' });

    const [answered, quit] = await Promise.all([
      game.send(1, { type: 'answer', text: 'racing' }),
      ending.send(0, { type: 'quit' }),
      change(league),
    ]);
    for (const { status } of [answered, quit]) expect([200, 404]).toContain(status);
    expect((await game.read()).status).toBe(404);
    expect((await member.get('/me')).body.sessions).toMatchObject([{ id: ordinary.session.id }]);
    expect(await app.db.deck.count({ where: { playerId: member.id } })).toBe(1);
  });
});
