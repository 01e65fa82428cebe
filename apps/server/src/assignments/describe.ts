// Assignments as one player sees them.
import type { Assignment, OwnAssignment } from '@drawbridge/contract';
import type { Db, Prisma, Rows } from '../database/client.ts';
import { ownedBy } from '../leagues/access.ts';
import type { Services } from '../services.ts';
import { groupBy, readAttempts, readFullAttempts } from './attempts.ts';
import { countedOf, isFinished, markerFor, markOf, type MarkedAttempt } from './marking.ts';
import {
  holdsAnswersAt,
  noSuchAssignment,
  readQuestions,
  requireAsMember,
  requireQuestion,
  statusAt,
} from './store.ts';

/** What starting would do for a player with these attempts. */
export function nextStep(
  assignment: Rows.Assignment,
  attempts: MarkedAttempt[],
  isOwner: boolean,
  now: Date,
): Assignment['next'] {
  const { size, maxAttempts } = assignment;
  if (!isOwner && statusAt(assignment, now) !== 'open') return undefined;
  if (attempts.some((attempt) => attempt.isOpen || !isFinished(attempt, size))) return 'carry-on';
  if (attempts.length === 0) return 'start';
  return isOwner || attempts.length < (maxAttempts ?? Infinity) ? 'try-again' : undefined;
}

export const findAssignments = (db: Db, where: Prisma.AssignmentWhereInput) =>
  db.assignment.findMany({
    where,
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    include: { league: { select: { id: true, name: true } } },
  });

export async function describeAssignments(
  { db, clock }: Services,
  rows: Awaited<ReturnType<typeof findAssignments>>,
  playerId: string,
): Promise<Assignment[]> {
  const now = clock();
  const own = groupBy(await readAttempts(db, rows, playerId), ({ assignmentId }) => assignmentId);
  const owned = await db.league.findMany({ where: ownedBy(playerId), select: { id: true } });

  return rows.map((row) => {
    const { id, league, name, holdsAnswers } = row;
    const attempts = own.get(id) ?? [];
    const isOwner = owned.some(({ id }) => id === league.id);
    return {
      id,
      league,
      name,
      status: statusAt(row, now),
      questionCount: row.size,
      opensAt: row.opensAt?.toISOString(),
      dueAt: row.dueAt?.toISOString(),
      attempts: row.maxAttempts ?? undefined,
      counts: row.countsBest ? 'best' : 'first',
      holdsAnswers,
      createdAt: row.createdAt.toISOString(),
      isOwner,
      mark: markOf(attempts, row),
      next: nextStep(row, attempts, isOwner, now),
    };
  });
}

export async function listAssignments(
  services: Services,
  where: Prisma.AssignmentWhereInput,
  playerId: string,
): Promise<Assignment[]> {
  return describeAssignments(services, await findAssignments(services.db, where), playerId);
}

export async function describeAssignment(services: Services, id: string, playerId: string) {
  const [assignment] = await listAssignments(services, { id }, playerId);
  if (!assignment) throw noSuchAssignment();
  return assignment;
}

export async function describeOwnAssignment(
  services: Services,
  id: string,
  playerId: string,
): Promise<OwnAssignment> {
  const { db, clock } = services;
  const { assignment } = await requireAsMember(db, id, playerId);
  const questions = await readQuestions(db, assignment.contestId);
  const mark = markerFor(questions);
  const attempts = await readFullAttempts(db, assignment, mark, { playerId });
  const appeals = await db.markAppeal.findMany({ where: { assignmentId: id, playerId } });
  const isHeld = holdsAnswersAt(assignment, clock());

  const counted = countedOf(attempts, assignment.countsBest);
  const answers = mark(counted?.answers ?? []).map(([questionId, text, right]) => {
    const { prompt, picture, alt, answer, explanation } = requireQuestion(questions, questionId);
    const appeal = appeals.find((each) => each.questionId === questionId && each.text === text);
    return {
      ...{ id: questionId, prompt, picture, alt, text, right },
      ...(!isHeld && { answer, explanation }),
      ...(appeal && !right && ({ appeal: appeal.dismissed ? 'dismissed' : 'open' } as const)),
    };
  });
  const { credits } = assignment;
  return { ...(await describeAssignment(services, id, playerId)), answers, credits };
}
