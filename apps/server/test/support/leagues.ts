import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { bestCastleMove } from '../../../../testing/castle-player.js';
import { confirmUpload, stageUpload } from '../../src/leagues/questions.ts';
import { start } from './play.ts';

/** Their answers appear nowhere else, so that a leak is easy to find. */
export const ownQuestions = (count, more = {}, first = 1) =>
  Array.from({ length: count }, (_, index) => ({
    kind: 'general',
    prompt: `Own question ${first + index}?`,
    answer: `secret ${first + index}`,
    ...more,
  }));

/** A league with an owner and one member. */
export async function newLeague(app, questions = []) {
  const owner = await app.signUp();
  const { id, code } = (await owner.post('/leagues', { name: 'Class 7B' })).body;

  const row = { id, name: 'Class 7B', ownerId: owner.id };

  const league = {
    id,
    code,
    owner,
    path: `/leagues/${id}`,
    async join(player) {
      const member = player ?? (await app.signUp());
      expect((await member.post('/leagues/join', { code })).body).toEqual({ id, name: 'Class 7B' });
      return member;
    },
    /** Joins a newcomer, by a nickname or by a seat code. */
    async admit(request) {
      const { status, body } = await app.anyone.post('/leagues/join', { code, ...request });
      expect(status, body.detail).toBe(200);
      const guest = app.caller(body.token);
      return { ...(await guest.get('/me')).body.player, token: body.token, ...guest };
    },
    seatOf: (player) => `/leagues/${id}/members/${player.id}`,
    roster: async (viewer = owner) =>
      (await viewer.get(`/leagues/${id}`)).body.members.map(({ name }) => name).sort(),
    async coOwner() {
      const player = await league.join();
      expect((await owner.patch(league.seatOf(player), { isCoOwner: true })).status).toBe(200);
      return player;
    },
    /** A new assignment, with one attempt for each player given. */
    async marked(...players) {
      const [assignmentId, startedAt] = [randomUUID(), app.now()];
      const attempts = players.map(({ id: playerId }) => ({
        id: randomUUID(),
        playerId,
        answers: [],
        startedAt,
      }));
      return app.db.assignment.create({
        data: {
          ...{
            id: assignmentId,
            setId: 'gone',
            name: 'Homework',
            size: 0,
            bytes: 0,
            createdAt: startedAt,
          },
          league: { connect: { id } },
          contest: { create: { id: `assignment/${assignmentId}`, leagueId: id, questions: [] } },
          attempts: { create: attempts },
        },
      });
    },
    /** Skips the reading of a file, which starts a process. */
    stage(list) {
      const questions = list.map((question, line) => ({ line, question }));
      return stageUpload(app.services, row, { questions, faults: [] });
    },
    async setQuestions(list, afresh = false) {
      await confirmUpload(app.services, row, { upload: (await league.stage(list)).id, afresh });
    },
    start: (player, mode) => start(player, { game: 'castle', mode, options: { league: id } }),
    async names(viewer, query = '') {
      const { body } = await viewer.get(`/leaderboards/castle?league=${id}${query}`);
      return body.entries.map(({ name }) => name);
    },
    report: async () => (await owner.get(`/leagues/${id}/report`)).body,
    /** The coin is a true toss, so this plays until it falls right. */
    async win(player, thinkMs = 1_000) {
      for (;;) {
        const game = await league.start(player);
        await playOn(app, game, Infinity, thinkMs);
        if (game.session.status === 'won') return game.session;
      }
    },
  };
  if (questions.length > 0) await league.setQuestions(questions);
  return Object.assign(league, { member: await league.join() });
}

/** Answers so many questions rightly, or plays to the end. Gives the view of each question. */
export async function playOn(app, game, answers = Infinity, thinkMs = 1_000) {
  const asked = [];
  while (game.session.status === 'playing' && asked.length < answers) {
    const { view } = game.session;
    if (view.question) {
      asked.push(view);
      app.wait(thinkMs);
    }
    const number = /^Own question (\d+)/.exec(view.question?.prompt)?.[1];
    await game.play(number ? { type: 'answer', text: `secret ${number}` } : bestCastleMove(view));
  }
  return asked;
}

/** Gets the next question wrong, and gives its view. */
export async function miss(game, text = 'no idea') {
  if (game.session.view.phase === 'roll') await game.play({ type: 'roll' });
  const { view } = game.session;
  await game.play({ type: 'answer', text });
  return view;
}
