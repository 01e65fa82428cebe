// The mark book: members by assignments, and for one assignment members by questions.
import type { MarkBook, MarkedQuestion, Marks } from '@drawbridge/contract';
import type { FirstAnswer } from '@drawbridge/games';
import type { Db, Rows } from '../database/client.ts';
import type { Access } from '../leagues/access.ts';
import { listMembers } from '../leagues/members.ts';
import type { Services } from '../services.ts';
import { groupAppeals, readUndecided } from './appeals.ts';
import { groupBy, readAttempts, readFullAttempts } from './attempts.ts';
import { describeAssignment, describeAssignments, findAssignments } from './describe.ts';
import { isCorrected, optionsOf } from './fixes.ts';
import { countedOf, markerFor, markOf, tally, type MarkedAttempt } from './marking.ts';
import { readQuestions, type AssignedQuestion } from './store.ts';

const { compare } = new Intl.Collator('en', { numeric: true });

async function readRegister(db: Db, leagueId: string) {
  const everyone = await listMembers(db, leagueId);
  const names = new Map(everyone.map(({ id, name }) => [id, name]));
  return {
    names,
    marked: everyone.filter(({ isOwner }) => !isOwner).sort((a, b) => compare(a.name, b.name)),
    countFormer: (attempts: MarkedAttempt[]) =>
      new Set(attempts.map(({ playerId }) => playerId).filter((id) => !names.has(id))).size,
  };
}

/** The members who are not owners, by name. */
export const listMarked = async (db: Db, leagueId: string) =>
  (await readRegister(db, leagueId)).marked;

export async function readMarkBook(services: Services, access: Access): Promise<MarkBook> {
  const { db } = services;
  const { names, marked, countFormer } = await readRegister(db, access.league.id);
  const rows = await findAssignments(db, { leagueId: access.league.id });
  const attempts = await readAttempts(db, rows);
  const cells = groupBy(attempts, ({ assignmentId, playerId }) => `${assignmentId}/${playerId}`);

  const appeals = new Map<string, number>();
  const undecided = groupBy(await readUndecided(db, rows), ({ assignmentId }) => assignmentId);
  for (const { id, contestId } of rows.filter(({ id }) => undecided.has(id))) {
    const questions = await readQuestions(db, contestId);
    const marking = { questions, mark: markerFor(questions) };
    appeals.set(id, groupAppeals(undecided.get(id) ?? [], marking, names).length);
  }

  const assignments = await describeAssignments(services, rows, access.playerId);
  return {
    assignments: assignments.map((each) => ({ ...each, appeals: appeals.get(each.id) ?? 0 })),
    members: marked.map(({ id, name }) => ({
      id,
      name,
      marks: rows.map((row) => markOf(cells.get(`${row.id}/${id}`) ?? [], row)),
    })),
    formerMembers: countFormer(attempts),
  };
}

export async function readMarks(
  services: Services,
  assignment: Rows.Assignment,
  viewerId: string,
): Promise<Marks> {
  const { db } = services;
  const { names, marked, countFormer } = await readRegister(db, assignment.leagueId);
  const questions = await readQuestions(db, assignment.contestId);
  const mark = markerFor(questions);
  const attempts = await readFullAttempts(db, assignment, mark);
  const byPlayer = groupBy(attempts, ({ playerId }) => playerId);

  const rows = marked.map(({ id, name }) => {
    const own = byPlayer.get(id) ?? [];
    const given = countedOf(own, assignment.countsBest)?.answers ?? [];
    return { id, name, ...markOf(own, assignment), given };
  });
  // Dropped questions keep their counts, so that an owner can see why they were dropped.
  const markAll = markerFor(questions.map((question) => ({ ...question, dropped: false })));
  const byQuestion = groupBy(markAll(rows.flatMap(({ given }) => given)), ([id]) => id);
  const describe = (question: AssignedQuestion) =>
    describeQuestion(question, byQuestion.get(question.id) ?? []);

  return {
    assignment: await describeAssignment(services, assignment.id, viewerId),
    questions: questions.filter(({ dropped }) => !dropped).map(describe),
    dropped: questions.filter(({ dropped }) => dropped).map(describe),
    members: rows.map(({ given, ...row }) => ({
      ...row,
      answers: mark(given).map(([question, text, right]) => ({ question, text, right })),
    })),
    appeals: groupAppeals(await readUndecided(db, [assignment]), { questions, mark }, names),
    formerMembers: countFormer(attempts),
  };
}

function describeQuestion(question: AssignedQuestion, answers: FirstAnswer[]): MarkedQuestion {
  const { id, prompt, picture, alt, answer, explanation, given } = question;
  return {
    ...{ id, prompt, picture, alt, answer, explanation },
    accept: [...((question.choices?.length ? question.alsoRight : question.accept) ?? [])],
    options: optionsOf(question),
    formerAnswer: given?.answer === answer ? undefined : given?.answer,
    corrected: isCorrected(question),
    ...tally(answers),
  };
}
