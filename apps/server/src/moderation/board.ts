import type { BoardQuery, GameId, ResultList } from '@drawbridge/contract';
import type { Db } from '../database/client.ts';
import { chooseBoard } from '../leaderboards/choose.ts';
import { entriesAfter } from '../leaderboards/entries.ts';
import { wholeBoard } from '../leaderboards/field.ts';
import { toRecord, WITH_PLAYER } from './results.ts';

/** The top of a board with the ids of its results, which players are never shown. */
export async function listBoard(
  db: Db,
  game: GameId,
  query: BoardQuery,
  now: Date,
): Promise<ResultList> {
  const field = wholeBoard(chooseBoard(game, query, now).key);
  const ids = (await entriesAfter(db, field, undefined, query.limit)).map(
    ({ resultId }) => resultId,
  );
  const rows = await db.result.findMany({ where: { id: { in: ids } }, ...WITH_PLAYER });
  const results = rows
    .map((row) => ({ ...toRecord(row), rank: ids.indexOf(row.id) + 1 }))
    .sort((a, b) => a.rank - b.rank);
  return { results, total: await field.count(db) };
}
