// Reading and keeping attempts. While one is open, its latest answers are in its session.
import { attemptIn, quitReasonOf, RULES, type FirstAnswer } from '@drawbridge/games';
import { asJson, Prisma, type Db, type Rows } from '../database/client.ts';
import { fromRow, type SessionRow, type StoredSession } from '../sessions/session.ts';
import { markerFor, tally, type MarkedAttempt, type Marker } from './marking.ts';
import { readQuestions } from './store.ts';

export interface FullAttempt extends MarkedAttempt {
  sessionId: string | null;
  /** With the verdicts that they had when they were given. */
  answers: FirstAnswer[];
}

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
  const found = await withSessions(db, { ...only, assignmentId });
  return found.map(({ row, session }) => caughtUp(row, session, size, mark));
}

async function withSessions(db: Db, where: Prisma.AttemptWhereInput) {
  const rows = await db.attempt.findMany({ where, orderBy: [{ startedAt: 'asc' }, { id: 'asc' }] });
  const ids = rows.flatMap(({ sessionId }) => sessionId ?? []);
  // Not findMany, which is several times slower over so many ids and so much JSON.
  const open = await db.$queryRaw<SessionRow[]>`
    SELECT id, player_id AS "playerId", game, mode, contest_id AS "contestId",
           started_at AS "startedAt", run
    FROM sessions WHERE id = ANY(${ids}::uuid[])`;
  const sessions = new Map<string | null, StoredSession>(open.map((row) => [row.id, fromRow(row)]));
  return rows.map((row) => ({ row, session: sessions.get(row.sessionId) }));
}

/** The attempts at many assignments. Only those still open have their answers read. */
export async function readAttempts(
  db: Db,
  assignments: Rows.Assignment[],
  playerId?: string,
): Promise<MarkedAttempt[]> {
  const ids = assignments.map(({ id }) => id);
  const only = playerId ? Prisma.sql`AND player_id = ${playerId}::uuid` : Prisma.empty;
  const stored = await db.$queryRaw<MarkedAttempt[]>`
    SELECT id, assignment_id AS "assignmentId", player_id AS "playerId", answered, "right",
           session_id IS NOT NULL AS "isOpen", started_at AS "startedAt", finished_at AS "finishedAt"
    FROM attempts WHERE assignment_id = ANY(${ids}::uuid[]) ${only}
    ORDER BY started_at, id`;
  if (!stored.some(({ isOpen }) => isOpen)) return stored;

  const where = { assignmentId: { in: ids }, playerId, sessionId: { not: null } };
  const open = groupBy(await withSessions(db, where), ({ row }) => row.assignmentId);
  const latest = new Map<string, MarkedAttempt>();
  for (const assignment of assignments.filter(({ id }) => open.has(id))) {
    const mark = await readMarker(db, assignment);
    for (const { row, session } of open.get(assignment.id) ?? []) {
      latest.set(row.id, caughtUp(row, session, assignment.size, mark));
    }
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
