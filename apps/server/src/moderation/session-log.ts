import type { LoggedMove, SessionLog } from '@drawbridge/contract';
import type { Db, Rows } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { describePlayer } from './players.ts';
import { toRecord, WITH_PLAYER } from './results.ts';

export async function readSessionLog(db: Db, id: string): Promise<SessionLog> {
  const result = await db.result.findUnique({ where: { id }, ...WITH_PLAYER });
  // A result outlives its session, and then has no moves to show.
  const session = result ?? (await db.session.findUnique({ where: { id }, ...WITH_PLAYER }));
  if (!session) throw new Problem('not_found', `There is no session ${id}.`);

  return {
    id,
    player: describePlayer(session.player),
    game: session.game,
    mode: session.mode,
    status: session.status,
    startedAt: session.startedAt.toISOString(),
    result: result ? toRecord(result) : undefined,
    moves: await readMoves(db, id),
  };
}

async function readMoves(db: Db, sessionId: string): Promise<LoggedMove[]> {
  const moves = await db.move.findMany({ where: { sessionId }, orderBy: { seq: 'asc' } });
  const questions = await db.question.findMany({
    where: { id: { in: moves.flatMap(({ questionId }) => questionId ?? []) } },
    select: { id: true, prompt: true },
  });
  const prompts = new Map(questions.map(({ id, prompt }) => [id, prompt]));

  return moves.map((row, index) => ({
    seq: row.seq,
    atMs: row.atMs,
    tookMs: row.atMs - (moves[index - 1]?.atMs ?? 0),
    move: row.move as LoggedMove['move'],
    verdict: verdictOf(row, prompts),
  }));
}

function verdictOf(
  { correct, typed, durationMs, questionId }: Rows.Move,
  prompts: Map<number | null, string | null>,
): LoggedMove['verdict'] {
  if (correct === null || typed === null || durationMs === null) return undefined;
  const prompt = prompts.get(questionId) ?? undefined;
  return { right: correct, typed, durationMs, questionId: questionId ?? undefined, prompt };
}
