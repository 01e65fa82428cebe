// A question's answers are those in the move log plus a counter of those that have left it. So a
// move writes nothing that another player's move could be waiting for.
import { Prisma, type Db } from '../database/client.ts';

export interface AnswerCount {
  id: number;
  answers: number;
  correct: number;
}

/** Counts, by question, the rows of `moves` that answered its present wording. */
const tally = (moves: Prisma.Sql) => Prisma.sql`
  SELECT m.question_id, count(*) AS answers, count(*) FILTER (WHERE m.correct) AS correct
  FROM ${moves} m
  JOIN questions q ON q.id = m.question_id
  LEFT JOIN answer_counters c ON c.question_id = q.id
  WHERE c.since IS NULL OR c.since <= (SELECT started_at FROM sessions WHERE id = m.session_id)
  GROUP BY m.question_id`;

/**
 * Deletes these sessions' moves, and adds their answers to the counters in the same statement.
 * Call it before deleting sessions: the cascade would take their moves uncounted.
 */
export async function pruneMoveLogs(db: Db, sessionIds: string[]): Promise<void> {
  // In order of id, so that two servers pruning at once cannot deadlock on the counters.
  await db.$executeRaw`
    WITH pruned AS (
      DELETE FROM moves WHERE session_id = ANY(${sessionIds}::uuid[])
      RETURNING session_id, question_id, correct
    )
    INSERT INTO answer_counters AS kept (question_id, answers, correct)
    ${tally(Prisma.sql`pruned`)} ORDER BY m.question_id
    ON CONFLICT (question_id) DO UPDATE
    SET answers = kept.answers + excluded.answers, correct = kept.correct + excluded.correct`;
}

/** For one question, or for all that have been answered. */
export function countAnswers(db: Db, id?: number): Promise<AnswerCount[]> {
  return db.$queryRaw<AnswerCount[]>`
    SELECT question_id AS id, sum(answers)::int AS answers, sum(correct)::int AS correct
    FROM (
      ${tally(Prisma.sql`moves`)}
      UNION ALL SELECT question_id, answers, correct FROM answer_counters
    ) parts
    ${id === undefined ? Prisma.empty : Prisma.sql`WHERE question_id = ${id}`}
    GROUP BY question_id`;
}

/** Answers to an old wording say nothing of the new one. */
export async function restartCount(tx: Db, questionId: number, now: Date): Promise<void> {
  const fresh = { questionId, answers: 0, correct: 0, since: now };
  await tx.answerCounter.upsert({ where: { questionId }, create: fresh, update: fresh });
}
