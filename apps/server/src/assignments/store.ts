// Finding assignments, and their own copies of their questions.
import type { Assignment } from '@drawbridge/contract';
import type { StoredQuestion } from '@drawbridge/questions';
import type { Db, Rows } from '../database/client.ts';
import { isId } from '../database/ids.ts';
import { Problem } from '../http/problem.ts';
import { ownedBy, type Access } from '../leagues/access.ts';

export const CONTEST_KIND = 'assignment';

export const contestIdOf = (assignmentId: string) =>
  `${CONTEST_KIND}/${assignmentId.toLowerCase()}`;

/** What a correction may change. */
export const KEY_FIELDS = [
  'answer',
  'accept',
  'reject',
  'choices',
  'alsoRight',
  'explanation',
  'explanationPicture',
] as const;

export type Key = Pick<StoredQuestion, (typeof KEY_FIELDS)[number]>;

export interface AssignedQuestion extends StoredQuestion {
  dropped?: boolean;
  /** Its key as it was given, from its first correction on. Older verdicts then no longer hold. */
  given?: Key;
}

export const noSuchAssignment = () => new Problem('not_found', 'You have no such assignment.');

export async function requireAssignment(db: Db, { league }: Access, id: string) {
  const found = isId(id) && (await db.assignment.findFirst({ where: { id, leagueId: league.id } }));
  if (!found) throw noSuchAssignment();
  return found;
}

/** To anyone but its league's members, an assignment looks exactly like one that does not exist. */
export async function requireAsMember(db: Db, id: string, playerId: string) {
  const where = { id, league: { members: { some: { playerId } } } };
  const assignment = isId(id) && (await db.assignment.findFirst({ where }));
  if (!assignment) throw noSuchAssignment();

  const owned = await db.league.count({ where: { id: assignment.leagueId, ...ownedBy(playerId) } });
  return { assignment, isOwner: owned > 0 };
}

export async function readQuestions(db: Db, contestId: string): Promise<AssignedQuestion[]> {
  const contest = await db.contest.findUnique({
    where: { id: contestId },
    select: { questions: true },
  });
  if (!contest) throw noSuchAssignment();
  return contest.questions as unknown as AssignedQuestion[];
}

export function requireQuestion(questions: AssignedQuestion[], id: number): AssignedQuestion {
  const question = questions.find((each) => each.id === id);
  if (!question) throw new Problem('not_found', 'The assignment has no such question.');
  return question;
}

export function statusAt(
  { opensAt, dueAt }: Pick<Rows.Assignment, 'opensAt' | 'dueAt'>,
  now: Date,
): Assignment['status'] {
  if (dueAt && now >= dueAt) return 'closed';
  return opensAt && now < opensAt ? 'upcoming' : 'open';
}

export const holdsAnswersAt = (
  { holdsAnswers, dueAt }: Pick<Rows.Assignment, 'holdsAnswers' | 'dueAt'>,
  now: Date,
) => holdsAnswers && !(dueAt && now >= dueAt);

/** Keeps its attempts from starting or ending until the transaction ends. */
export async function lockAssignment(tx: Db, { id, contestId }: Rows.Assignment) {
  await tx.$executeRaw`SELECT 1 FROM contests WHERE id = ${contestId} FOR UPDATE`;
  const assignment = await tx.assignment.findUnique({ where: { id } });
  if (!assignment) throw noSuchAssignment();
  return assignment;
}
