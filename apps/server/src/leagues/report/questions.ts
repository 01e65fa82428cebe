import type { QuestionRecord } from '@drawbridge/contract';
import type { Db, Rows } from '../../database/client.ts';
import { answersInContest } from '../../questions/answers.ts';
import { castleId } from '../castle.ts';
import { readQuestions } from '../questions.ts';

/** Per question. Enough for each of a large class to give a different one. */
const WRONG_ANSWERS_LISTED = 50;

interface Tally {
  questionId: number;
  text: string;
  correct: boolean;
  times: number;
  answered: number;
  missed: number | null;
}

/** How the members fared with each question. The owners know the answers, and are left out. */
export async function readQuestionRecords(
  db: Db,
  { id: leagueId, ownerId }: Rows.League,
): Promise<QuestionRecord[]> {
  const rows = await db.$queryRaw<Tally[]>`
    WITH given AS (
      SELECT question_id, correct, mode() WITHIN GROUP (ORDER BY text) AS text, sum(times) AS times
      FROM ${answersInContest(castleId(leagueId))} a
      JOIN memberships m ON m.league_id = ${leagueId}::uuid AND m.player_id = a.player_id
      JOIN players p ON p.id = a.player_id AND p.banned_at IS NULL
      WHERE p.id <> ${ownerId}::uuid AND NOT m.is_co_owner
      GROUP BY question_id, correct, lower(text)
    ), ranked AS (
      SELECT question_id AS "questionId", text, correct, times::int,
             (sum(times) OVER question)::int AS answered,
             (sum(times) FILTER (WHERE NOT correct) OVER question)::int AS missed,
             row_number() OVER (question ORDER BY correct, times DESC, text) AS place
      FROM given WINDOW question AS (PARTITION BY question_id)
    )
    SELECT "questionId", text, correct, times, answered, missed
    FROM ranked WHERE place <= ${WRONG_ANSWERS_LISTED} ORDER BY place`;

  const records = new Map<number, QuestionRecord>();
  for (const { storedId, ...question } of await readQuestions(db, leagueId)) {
    records.set(storedId, { ...question, answered: 0, missed: 0, wrongAnswers: [] });
  }
  for (const { questionId, text, correct, times, answered, missed } of rows) {
    const record = records.get(questionId);
    if (!record) continue;
    record.answered = answered;
    record.missed = missed ?? 0;
    if (!correct) record.wrongAnswers.push({ text, times });
  }
  return [...records.values()].sort((a, b) => b.missed - a.missed);
}
