import { modeInfo, type Best, type GameId, type SessionResult } from '@drawbridge/contract';
import type { Db } from '../database/client.ts';
import { boardFor, periodsOf, UNLISTED, type Board } from './boards.ts';
import { entryOf, rankOf, wholeBoard, type RankedRows } from './entries.ts';

/** A player's all-time entries, each with its rank as it stands now. */
export async function listBests(db: Db, playerId: string): Promise<Best[]> {
  const bests = await db.best.findMany({
    where: { playerId, board: { endsWith: '/all' } },
    include: {
      result: { select: { game: true, mode: true, timeMs: true, score: true, detail: true } },
    },
    orderBy: { board: 'asc' },
  });

  return Promise.all(
    bests.map(async ({ result, ...best }) => ({
      game: result.game as GameId,
      mode: result.mode,
      timeMs: result.timeMs,
      score: result.score ?? undefined,
      rank: best.board.startsWith(UNLISTED)
        ? undefined
        : await rankOf(db, wholeBoard(best.board), best),
      detail: result.detail as Best['detail'],
      finishedAt: best.finishedAt.toISOString(),
    })),
  );
}

/** An ended session's result, with where its player stands now if it counts. */
export async function describeResult(
  db: Db,
  id: string,
  ownBoard?: (board: Board, playerId: string) => RankedRows,
): Promise<SessionResult | undefined> {
  const result = await db.result.findUnique({ where: { id }, omit: { detail: true } });
  if (!result) return undefined;

  const { timeMs, score, standing, playerId } = result;
  const described = { timeMs, score: score ?? undefined, held: standing === 'held' };
  const { game, mode, status } = result;
  const lostToss =
    game === 'castle' &&
    status === 'lost' &&
    standing === 'unranked' &&
    (result.isPublic || ownBoard) &&
    modeInfo(game, mode)?.ranked;
  if (standing !== 'counted' && !lostToss) return described;

  const board = boardFor(result, periodsOf(result.mode)[0]);
  const ranked = ownBoard?.(board, playerId) ?? wholeBoard(board.key);
  const listed = await entryOf(db, ranked, playerId);
  if (lostToss) {
    const place = { sortKey: timeMs, finishedAt: result.finishedAt, resultId: id };
    // A player has one row, so their own best is not among those ahead.
    const ownAhead = listed && listed.sortKey <= timeMs ? 1 : 0;
    return { ...described, wouldRank: (await rankOf(db, ranked, place)) - ownAhead };
  }

  const best = listed ?? (await entryOf(db, wholeBoard(UNLISTED + board.key), playerId));
  if (!best) return described;

  return {
    ...described,
    ...(listed ? { rank: await rankOf(db, ranked, best) } : { unlisted: true }),
    best: { timeMs: best.timeMs, score: best.score ?? undefined, isThisRun: best.resultId === id },
  };
}
