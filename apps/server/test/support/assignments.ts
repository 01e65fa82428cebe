import { expect } from 'vitest';
import { newLeague, ownQuestions } from './leagues.ts';
import { start } from './play.ts';
import { newSet } from './sets.ts';

export const DAY_MS = 24 * 60 * 60 * 1_000;

export const inDays = (app, days) => new Date(app.now().getTime() + days * DAY_MS).toISOString();

const numberOf = (prompt) => Number(/\d+/.exec(prompt)[0]);

/** Answers every question rightly but those whose numbers `typed` has. */
export const pupil =
  (typed = {}) =>
  (prompt) =>
    typed[numberOf(prompt)] ?? `secret ${numberOf(prompt)}`;

/** Gives the number of each question asked. It stops at the dragon, or after `most` of them. */
export async function work(game, answer = pupil(), most = Infinity) {
  const asked = [];
  while (asked.length < most && ['roll', 'question'].includes(game.session.view.phase)) {
    const { question } = game.session.view;
    if (question) asked.push(numberOf(question.prompt));
    await game.play(
      question ? { type: 'answer', text: answer(question.prompt) } : { type: 'roll' },
    );
  }
  return asked;
}

export function assignmentAt(league, id) {
  const path = `${league.path}/assignments/${id}`;
  const request = { game: 'castle', options: { assignment: id } };
  const assignment = {
    id,
    path,
    request,
    start: (player = league.member) => start(player, request),
    async finish(player, typed) {
      const game = await assignment.start(player);
      await work(game, pupil(typed));
      await game.play({ type: 'call', side: 'heads' });
      return game;
    },
    own: async (player = league.member) => (await player.get(`/assignments/${id}`)).body,
    marks: async () => (await league.owner.get(`${path}/marks`)).body,
    /** As the assignment's page and the mark book both give them, which must agree. */
    async scores() {
      const scores = Object.fromEntries(
        (await assignment.marks()).members.map(({ name, right, of }) => [name, `${right}/${of}`]),
      );
      const book = (await league.owner.get(`${league.path}/mark-book`)).body;
      const column = book.assignments.findIndex((each) => each.id === id);
      const inBook = book.members.map(({ name, marks: { [column]: mark } }) => [
        name,
        `${mark.right}/${mark.of}`,
      ]);
      expect(Object.fromEntries(inBook)).toEqual(scores);
      return scores;
    },
    score: async (player = league.member) => (await assignment.scores())[player.name],
    change: (terms) => league.owner.patch(path, terms),
  };
  return assignment;
}

/** A league, a set of its owner's, and the assignment that gives one to the other. */
export async function newAssignment(app, terms = {}, questions = ownQuestions(5)) {
  const league = await newLeague(app);
  const set = await newSet(league.owner, questions);
  const given = await league.owner.post(`${league.path}/assignments`, { set: set.id, ...terms });
  expect(given.status, given.body.detail).toBe(201);

  const assignment = assignmentAt(league, given.body.id);
  const question = (number) => set.made.questions[number - 1].id;
  const correct = (number, fix, more, route = 'corrections') =>
    league.owner.post(`${assignment.path}/${route}`, { question: question(number), fix, ...more });
  const preview = (number, fix) => correct(number, fix, {}, 'corrections/preview');
  const { owner, member } = league;
  return Object.assign(assignment, { league, owner, member, set, question, correct, preview });
}
