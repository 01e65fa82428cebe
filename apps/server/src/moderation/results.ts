import type { ResultList, ResultQuery, ResultRecord } from '@drawbridge/contract';
import type { Db, Rows } from '../database/client.ts';
import { describePlayer, requireNamed } from './players.ts';

export const WITH_PLAYER = { include: { player: true } } as const;

export function toRecord(result: Rows.Result & { player: Rows.Player }): ResultRecord {
  const { id, game, mode, status, standing, timeMs } = result;
  return {
    id,
    player: describePlayer(result.player),
    game,
    mode,
    status,
    standing,
    timeMs,
    score: result.score ?? undefined,
    finishedAt: result.finishedAt.toISOString(),
  };
}

export async function listResults(db: Db, query: ResultQuery): Promise<ResultList> {
  const { player, game, standing, limit } = query;
  const playerId = player === undefined ? undefined : (await requireNamed(db, player)).id;
  const where = { playerId, game, standing };

  const rows = await db.result.findMany({
    where,
    orderBy: { finishedAt: 'desc' },
    take: limit,
    ...WITH_PLAYER,
  });
  return { results: rows.map(toRecord), total: await db.result.count({ where }) };
}
