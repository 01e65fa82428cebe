import type { Db, Rows } from '../database/client.ts';
import { boardsOf, meritOf, type Contest } from './boards.ts';

/**
 * Makes a player's entries in a contest follow from their counted results. Whatever changes a
 * result calls this in the same transaction, holding `lockPlayer`.
 */
export async function rebuildBests(tx: Db, playerId: string, contest: Contest): Promise<void> {
  const { game, mode } = contest;
  const wanted = await bestsFromResults(tx, playerId, contest);
  const stored = await tx.best.findMany({ where: { playerId, result: { game, mode } } });

  const outdated: string[] = [];
  for (const { board, resultId } of stored) {
    if (wanted.get(board)?.resultId === resultId) wanted.delete(board);
    else outdated.push(board);
  }
  if (outdated.length > 0)
    await tx.best.deleteMany({ where: { playerId, board: { in: outdated } } });
  if (wanted.size > 0) await tx.best.createMany({ data: [...wanted.values()] });
}

async function bestsFromResults(tx: Db, playerId: string, { game, mode }: Contest) {
  const results = await tx.result.findMany({
    where: { playerId, game, mode, standing: 'counted' },
    omit: { detail: true },
    orderBy: [{ finishedAt: 'asc' }, { id: 'asc' }],
  });

  const bests = new Map<string, Rows.Best>();
  for (const result of results) {
    const entry = {
      playerId,
      resultId: result.id,
      merit: meritOf(result),
      finishedAt: result.finishedAt,
    };
    for (const board of boardsOf(result)) {
      if (entry.merit < (bests.get(board)?.merit ?? Infinity))
        bests.set(board, { board, ...entry });
    }
  }
  return bests;
}
