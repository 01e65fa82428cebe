// Reading and keeping attempts. While one is open, its latest answers are in its session.
import { attemptIn, quitReasonOf, RULES, type FirstAnswer } from '@drawbridge/games';
import { asJson, Prisma, type Db, type Rows } from '../database/client.ts';
import { fromRow, type StoredSession } from '../sessions/session.ts';
import { markerFor, tally, type MarkedAttempt, type Marker } from './marking.ts';
import { readQuestions } from './store.ts';

export interface FullAttempt extends MarkedAttempt {
  /** With the verdicts that they had when they were given. */
  answers: FirstAnswer[];
}

const EARLIEST_FIRST = [{ startedAt: 'asc' }, { id: 'asc' }] as const;

/** Until its first correction, an assignment's questions need not be read to mark it. */
export async function readMarker(db: Db, { revision, contestId }: Rows.Assignment) {
  return markerFor(revision > 0 ? await readQuestions(db, contestId) : []);
}

/** An attempt with what its session has added. */
function caughtUp(
  row: Rows.Attempt,
  session: StoredSession | undefined,
  size: number,
  mark: Marker,
) {
  const latest = session && attemptIn(session.run.state);
  const answers = [...(row.answers as unknown as FirstAnswer[]), ...(latest?.answers ?? [])];
  const counts = tally(mark(answers));
  const lastAnswerAt = latest && new Date(session.startedAt.getTime() + latest.answeredAt);
  const finishedAt = row.finishedAt ?? (counts.answered >= size ? lastAnswerAt : null) ?? null;
  return { ...row, ...counts, answers, finishedAt, isOpen: session?.run.status === 'playing' };
}

/** With their answers. `mark` may be that of a correction which has not been made. */
export async function readFullAttempts(
  db: Db,
  { id: assignmentId, size }: Pick<Rows.Assignment, 'id' | 'size'>,
  mark: Marker,
  only: Prisma.AttemptWhereInput = {},
): Promise<FullAttempt[]> {
  const rows = await db.attempt.findMany({
    where: { ...only, assignmentId },
    orderBy: [...EARLIEST_FIRST],
  });
  const ids = rows.flatMap(({ sessionId }) => sessionId ?? []);
  const open = ids.length > 0 ? await db.session.findMany({ where: { id: { in: ids } } }) : [];
  const sessions = new Map<string | null, StoredSession>(open.map((row) => [row.id, fromRow(row)]));
  return rows.map((row) => caughtUp(row, sessions.get(row.sessionId), size, mark));
}

/** The attempts at many assignments. Only those still open have their answers read. */
export async function readAttempts(
  db: Db,
  assignments: Rows.Assignment[],
  playerId?: string,
): Promise<MarkedAttempt[]> {
  const only = playerId ? Prisma.sql`AND player_id = ${playerId}::uuid` : Prisma.empty;
  const stored = await db.$queryRaw<MarkedAttempt[]>`
    SELECT id, assignment_id AS "assignmentId", player_id AS "playerId", answered, "right",
           session_id IS NOT NULL AS "isOpen", started_at AS "startedAt", finished_at AS "finishedAt"
    FROM attempts WHERE assignment_id = ANY(${assignments.map(({ id }) => id)}::uuid[]) ${only}
    ORDER BY started_at, id`;

  const latest = new Map<string, MarkedAttempt>();
  const open = groupBy(
    stored.filter(({ isOpen }) => isOpen),
    ({ assignmentId }) => assignmentId,
  );
  for (const assignment of assignments) {
    const ids = open.get(assignment.id)?.map(({ id }) => id);
    if (!ids) continue;
    const mark = await readMarker(db, assignment);
    const full = await readFullAttempts(db, assignment, mark, { id: { in: ids } });
    for (const attempt of full) latest.set(attempt.id, attempt);
  }
  return stored.map((attempt) => latest.get(attempt.id) ?? attempt);
}

/** Copies an ended session's answers to its attempt, where they outlast the move log. */
export async function keepAnswers(tx: Db, session: StoredSession): Promise<void> {
  const row = await tx.attempt.findUnique({
    where: { sessionId: session.id },
    include: { assignment: true },
  });
  if (!row) return;

  const { run, game, startedAt } = session;
  const mark = await readMarker(tx, row.assignment);
  const { answers, answered, right, finishedAt } = caughtUp(
    row,
    session,
    row.assignment.size,
    mark,
  );
  const handedIn = quitReasonOf(RULES[game], run) === 'gave-up';
  await tx.attempt.update({
    where: { id: row.id },
    data: {
      sessionId: null,
      answers: asJson(answers),
      answered,
      right,
      finishedAt: finishedAt ?? (handedIn ? new Date(startedAt.getTime() + run.at) : null),
    },
  });
}

/** `Map.groupBy` needs Node 21. */
export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
