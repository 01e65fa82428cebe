// The answers that players gave: those in the move log, plus counts of those that have left it. So a
// move writes nothing for statistics, and nothing that another player's move could be waiting for.
import { letOthersIn } from '../database/batching.ts';
import { Prisma, type Db } from '../database/client.ts';
import { BANK } from './store.ts';

const SESSIONS_PER_QUERY = 200;
const COUNTS_PER_QUERY = 5_000;

/**
 * The answers among some rows of `moves`, with the columns of `answer_counts`. Those to the bank
 * lose their contest, player and text here. Any other question is a set's, even if it is gone.
 */
const answersAmong = (moves: Prisma.Sql) => Prisma.sql`
  SELECT m.question_id, m.correct, 1 AS times,
         CASE WHEN q.id IS NULL THEN m.text ELSE '' END AS text,
         CASE WHEN q.id IS NULL THEN s.contest_id END AS contest_id,
         CASE WHEN q.id IS NULL THEN s.player_id END AS player_id
  FROM ${moves} m
  JOIN sessions s ON s.id = m.session_id
  LEFT JOIN questions q ON q.id = m.question_id AND q.scope = ${BANK}
  WHERE m.question_id IS NOT NULL AND (q.reworded_at IS NULL OR q.reworded_at <= s.started_at)`;

/**
 * Deletes these sessions' moves, and counts their answers in the same statement. Call it before
 * deleting sessions: the cascade would take their moves uncounted.
 */
export async function archiveAnswers(db: Db, sessionIds: string[]): Promise<void> {
  // In a fixed order, so that two servers doing this at once cannot deadlock on the counts.
  await db.$executeRaw`
    WITH archived AS (DELETE FROM moves WHERE session_id = ANY(${sessionIds}::uuid[]) RETURNING *)
    INSERT INTO answer_counts AS kept
      (question_id, respondent, text, correct, times, contest_id, player_id)
    SELECT question_id, concat_ws('/', contest_id, player_id), text, correct, sum(times),
           contest_id, player_id
    FROM (${answersAmong(Prisma.sql`archived`)}) given
    GROUP BY question_id, contest_id, player_id, text, correct ORDER BY 1, 2, 3, 4
    ON CONFLICT (question_id, respondent, text, correct)
    DO UPDATE SET times = kept.times + excluded.times`;
}

/** Adds one player's counts in some contests to another's. */
export async function moveCounts(tx: Db, contests: string[], from: string, to: string) {
  await tx.$executeRaw`
    WITH moved AS (
      DELETE FROM answer_counts
      WHERE player_id = ${from}::uuid AND contest_id = ANY(${contests}::text[]) RETURNING *)
    INSERT INTO answer_counts AS kept
      (question_id, respondent, text, correct, times, contest_id, player_id)
    SELECT question_id, concat_ws('/', contest_id, ${to}::uuid), text, correct, times,
           contest_id, ${to}::uuid
    FROM moved ON CONFLICT (question_id, respondent, text, correct)
    DO UPDATE SET times = kept.times + excluded.times`;
}

export async function deleteCounts(tx: Db, questionIds: number[]): Promise<void> {
  const where = { questionId: { in: questionIds } };
  await tx.answerCount.deleteMany({ where });
  await tx.firstAnswer.deleteMany({ where });
}

/** SQL for a contest's answers to a set: `question_id`, `player_id`, `text`, `correct` and `times`. */
export const answersInContest = (contestId: string) => Prisma.sql`(
  SELECT question_id, player_id, text, correct, times
  FROM (${answersAmong(Prisma.sql`(
    SELECT * FROM moves
    WHERE session_id = ANY(ARRAY(SELECT id FROM sessions WHERE contest_id = ${contestId})))`)}) logged
  WHERE contest_id IS NOT NULL
  UNION ALL
  SELECT question_id, player_id, text, correct, times
  FROM answer_counts WHERE contest_id = ${contestId})`;

/** The ids of a set's questions that anyone has answered. */
export async function answeredIn(db: Db, setId: string): Promise<number[]> {
  const ids: number[] = [];
  for (const contest of await db.contest.findMany({ where: { setId }, select: { id: true } })) {
    const rows = await db.$queryRaw<{ id: number }[]>`
      SELECT DISTINCT question_id AS id FROM ${answersInContest(contest.id)} given`;
    ids.push(...rows.map(({ id }) => id));
  }
  return ids;
}

export interface AnswerCount {
  id: number;
  answers: number;
  correct: number;
}

/**
 * For one question of the bank, or for all that have been answered. It reads in short steps, so
 * that play goes on meanwhile.
 */
export async function countBankAnswers(db: Db, onlyId?: number): Promise<AnswerCount[]> {
  const totals = new Map<number, AnswerCount>();
  const only = onlyId === undefined ? Prisma.empty : Prisma.sql`AND question_id = ${onlyId}`;

  async function add(given: Prisma.Sql): Promise<void> {
    const counts = await db.$queryRaw<AnswerCount[]>`
      SELECT question_id AS id, sum(times)::int AS answers,
             coalesce(sum(times) FILTER (WHERE correct), 0)::int AS correct
      FROM (${given}) given WHERE player_id IS NULL ${only} GROUP BY question_id`;
    for (const { id, answers, correct } of counts) {
      const total = totals.get(id) ?? { answers: 0, correct: 0 };
      totals.set(id, { id, answers: total.answers + answers, correct: total.correct + correct });
    }
    await letOthersIn();
  }

  const { _max } = await db.answerCount.aggregate({ _max: { questionId: true } });
  const last = onlyId ?? _max.questionId ?? 0;
  for (let first = onlyId ?? 1; first <= last; first += COUNTS_PER_QUERY) {
    await add(Prisma.sql`
      SELECT * FROM answer_counts
      WHERE question_id >= ${first}::int AND question_id < ${first + COUNTS_PER_QUERY}::bigint`);
  }

  for (let after: string | undefined; ;) {
    const sessions = await db.session.findMany({
      where: { id: { gt: after } },
      select: { id: true },
      orderBy: { id: 'asc' },
      take: SESSIONS_PER_QUERY,
    });
    const ids = sessions.map(({ id }) => id);
    if (ids.length === 0) return [...totals.values()];

    await add(
      answersAmong(Prisma.sql`(SELECT * FROM moves WHERE session_id = ANY(${ids}::uuid[]))`),
    );
    after = ids.at(-1);
  }
}
