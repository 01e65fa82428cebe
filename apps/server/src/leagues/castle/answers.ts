import type { Verdict } from '@drawbridge/games';
import type { Db } from '../../database/client.ts';
import type { StoredSession } from '../../sessions/stored.ts';

/** Counts an answer to a league's question for the report, unless it has been replaced since. */
export async function countAnswer(tx: Db, playerId: string, verdict?: Verdict): Promise<void> {
  if (verdict?.leagueQuestionId === undefined) return;
  await tx.$executeRaw`
    INSERT INTO league_answers (question_id, player_id, text, correct, times)
    SELECT id, ${playerId}::uuid, ${verdict.text}::text, ${verdict.right}::boolean, 1
    FROM league_questions WHERE id = ${verdict.leagueQuestionId}::int
    ON CONFLICT (question_id, player_id, text, correct)
    DO UPDATE SET times = league_answers.times + 1`;
}

/** Whether the session is of a league that keeps its answers from this player. */
export async function leagueSeals(
  db: Db,
  { leagueId, playerId, run }: StoredSession,
): Promise<boolean> {
  if (!leagueId) return false;
  if (run.status === 'playing') return true;

  const where = { id: leagueId, OR: [{ revealsAnswers: true }, { ownerId: playerId }] };
  return (await db.league.count({ where })) === 0;
}
